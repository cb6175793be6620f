// The settings of the current level, as a part of its world.
import { html, nothing, type TemplateResult } from 'lit';
import { X } from 'lucide';
import type { CompositionDocument } from '../../../src/graph/documents/documents.js';
import { transformToFile } from '../../../src/graph/edits/levels/actor-places.js';
import { changeSublevel, changeTile, setComposition } from '../../../src/graph/edits/levels/sublevels.js';
import { spellingFault } from '../../../src/graph/edits/members/item-names.js';
import type { Json } from '../../../src/graph/json/json.js';
import { findNamed } from '../../../src/graph/names.js';
import { Refusal } from '../../../src/graph/problems.js';
import { USUAL_DISTANCE, USUAL_MARGIN } from '../../../src/graph/project/tiles.js';
import { types } from '../../../src/graph/types/pin-type.js';
import { readValue, toFile, valuesEqual } from '../../../src/graph/types/type-table.js';
import { IDENTITY } from '../../../src/math/transform.js';
import type { Editor } from '../editor.js';
import { chooser } from '../fields/choice-fields.js';
import { checkRow, note, row, valueRow } from '../fields/form.js';
import { accepting } from '../fields/item-fields.js';
import { typing } from '../fields/typing.js';
import { valueField } from '../fields/value-field.js';
import { iconButton } from '../ui/icon.js';
import type { ViewedLevel } from './level-views.js';

const PARTS = [
  ['location', 'Offset', types.vector],
  ['rotation', 'Turn', types.rotator],
] as const;

function sublevelRows(editor: Editor, world: string, { name, listed, transform }: ViewedLevel): unknown {
  const offsets = PARTS.map(([part, label, type]) => {
    const onChange = (json: Json | undefined, gesture?: object): void => {
      const moved = transformToFile({
        ...transform,
        [part]: json === undefined ? IDENTITY[part] : readValue(json, type, editor.store.survey.catalog),
      });
      editor.edit(
        `Move ${name}`,
        (transaction) => changeSublevel(transaction, world, name, { transform: moved }),
        gesture,
      );
    };
    return valueRow({
      editor,
      type,
      label,
      onChange,
      value: valuesEqual(transform[part], IDENTITY[part], type) ? undefined : toFile(transform[part], type),
    });
  });
  const always = checkRow(
    'Always Loaded',
    'It begins with the persistent level. Otherwise a graph or a volume loads it.',
    listed?.alwaysLoaded,
    (isOn) =>
      editor.edit('Change Always Loaded', (transaction) =>
        changeSublevel(transaction, world, name, { alwaysLoaded: isOn || undefined }),
      ),
  );
  return [always, offsets];
}

function compositionRows(editor: Editor, world: string, composition: CompositionDocument): unknown {
  const { layers } = composition;
  const change = (changes: Partial<CompositionDocument>, gesture?: object): void =>
    editor.edit(
      'Change Composition',
      (transaction) => setComposition(transaction, world, { ...composition, ...changes }),
      gesture,
    );
  const length = (key: 'distance' | 'margin', label: string, fallback: number, doc: string): TemplateResult =>
    valueRow({
      editor,
      label,
      fallback,
      doc,
      type: types.float,
      value: composition[key],
      onChange: (json, gesture) => change({ [key]: json }, gesture),
    });
  const layerRows = layers.map((layer, index) => {
    const onChange = (json: Json, gesture?: object): void =>
      change({ layers: layers.with(index, { ...layer, value: Number(json) }) }, gesture);
    const field = valueField({
      editor,
      type: types.float,
      label: `Distance of ${layer.name}`,
      value: layer.value,
      onChange,
    });
    return row(
      layer.name,
      html`${field}${iconButton(X, `Remove ${layer.name}`, () => change({ layers: layers.toSpliced(index, 1) }))}`,
    );
  });
  const accept = accepting(editor, 'Add Layer', (transaction, text) => {
    const name = text.trim();
    const fault = findNamed(layers, name) ? `There is already a layer named ${name}.` : spellingFault(name);
    if (fault) throw new Refusal(fault);
    setComposition(transaction, world, {
      ...composition,
      layers: [...layers, { name, value: composition.distance ?? USUAL_DISTANCE }],
    });
  });
  return [
    length('distance', 'Distance', USUAL_DISTANCE, 'How near a player has to be for a tile of no layer to load.'),
    length('margin', 'Margin', USUAL_MARGIN, 'How much further a player has to go before it unloads.'),
    layerRows,
    row('New Layer', typing({ text: '', label: 'New Layer', placeholder: 'Its name', accept }), {
      doc: 'Tiles of one layer share a distance.',
    }),
  ];
}

function tileRows(editor: Editor, { layers }: CompositionDocument, { name, asset }: ViewedLevel): unknown {
  const list = chooser<{ title: string; layer?: string }>({
    label: 'Layer',
    text: asset.document.tile?.layer ?? 'None',
    choices: () => [{ title: 'None' }, ...layers.map((each) => ({ title: each.name, layer: each.name }))],
    choose: ({ layer }) => editor.edit('Change Layer', (transaction) => changeTile(transaction, name, { layer })),
  });
  return row('Layer', list, { doc: 'Its layer says from how far it is loaded.' });
}

export function levelForm(editor: Editor, levels: readonly ViewedLevel[]): unknown {
  const [{ name: world, asset }, current] = [levels[0], levels.find(({ isCurrent }) => isCurrent) ?? levels[0]];
  const { composition } = asset.document;
  const composing = checkRow(
    'World Composition',
    'Each other level in its folder is a tile, which loads while a player is near.',
    composition !== undefined,
    (isOn) =>
      editor.edit('Change Composition', (transaction) =>
        setComposition(transaction, world, isOn ? { layers: [] } : undefined),
      ),
  );
  const rows =
    current.role === 'sublevel'
      ? sublevelRows(editor, world, current)
      : current.role === 'tile' && composition
        ? tileRows(editor, composition, current)
        : [composing, composition ? compositionRows(editor, world, composition) : nothing];
  return [note(`New actors go into ${current.name}.`), rows];
}
