/** For the docs. It does nothing unless `npm run pictures` is running the test. */
export async function takePicture(page, name, format = 'jpg') {
  if (!process.env.PICTURES) return;
  await page.waitForTimeout(1000);
  await page.screenshot({
    path: `${process.env.PICTURES}/${name}.${format}`,
    quality: format === 'jpg' ? 85 : undefined,
  });
}
