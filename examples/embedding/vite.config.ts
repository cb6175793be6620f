import { cyanotype } from 'cyanotype/vite';
import { defineConfig } from 'vite';

export default defineConfig({
  plugins: [cyanotype()],
  build: { rolldownOptions: { input: ['index.html', 'three.html'] } },
});
