// Models, images and sounds in Content.
import { Box, type IconNode, Image, Volume2 } from 'lucide';
import { deleteMedia, mediaNamed, renameMedia } from '../../../src/graph/edits/assets/media.js';
import { usesBrokenBy } from '../../../src/graph/edits/references/uses.js';
import { fileName, mediaAt } from '../../../src/graph/project/project-files.js';
import { mediaItem } from '../../../src/graph/signatures/items.js';
import type { MediaKind } from '../../../src/graph/types/pin-type.js';
import type { Editor } from '../editor.js';
import { commonActions, type Row } from '../items/item-rows.js';
import { fileSubject, keyOf } from '../items/subjects.js';
import { confirmDelete } from '../items/uses.js';
import { dragDataOf } from '../ui/dragged-asset.js';

const LOOKS: Readonly<Record<MediaKind, readonly [note: string, icon: IconNode]>> = {
  model: ['Model', Box],
  image: ['Image', Image],
  sound: ['Sound', Volume2],
};

/** A file that only belongs to a model, such as its `.bin`, is listed too. */
export function mediaRow(editor: Editor, path: string): Row {
  const { store, commands } = editor;
  const [subject, kind] = [fileSubject(path), mediaAt(path)?.kind];
  const [note, icon] = kind ? LOOKS[kind] : ['Part of a model', Box];
  const asset = kind && { kind, name: subject.name };
  return {
    ...{ key: keyOf(subject), title: subject.name, subject, note, icon, color: 'var(--type-text)' },
    drag: asset ? dragDataOf(asset) : {},
    menu: () => [
      [...(asset ? [commands.menuItem('level.place', { asset })] : []), commands.menuItem('content.move', { subject })],
      commonActions(editor, subject),
    ],
    rename: (name) =>
      keyOf(fileSubject(store.edit(`Rename ${subject.name}`, (transaction) => renameMedia(transaction, path, name)))),
  };
}

export async function removeMedia(editor: Editor, path: string): Promise<void> {
  const [{ store }, name] = [editor, fileName(path)];
  const uses = mediaNamed(store.project, name).length > 1 ? [] : usesBrokenBy(store, [mediaItem(name)]);
  if (await confirmDelete(editor, name, uses, 'Its file will be deleted when you save.'))
    store.edit(`Delete ${name}`, (transaction) => deleteMedia(transaction, path));
}
