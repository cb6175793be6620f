import type { SoundFiles } from '../../src/adapters/browser/web-audio.js';
import type { GameServices } from '../../src/framework/services.js';
import { quote } from '../../src/graph/names.js';

export function soundFilesOf({ media, log }: GameServices): SoundFiles {
  return {
    async read(sound) {
      const path = media.peek(sound)?.path;
      return path === undefined ? undefined : media.files.readBytes(path).catch(() => undefined);
    },
    onBroken: (sound) =>
      log.report('warning', `This browser cannot play the sound ${quote(sound)}. Save it as a WAV or an MP3.`),
  };
}
