import './settings.css';
import { html, type TemplateResult } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { Settings } from 'lucide';
import { changeSettings, type SettingsChanges } from '../../../src/graph/edits/assets/settings.js';
import { LIMITS } from '../../../src/graph/limits.js';
import { SETTINGS_FILE } from '../../../src/graph/project/project-files.js';
import { WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import { types } from '../../../src/graph/types/pin-type.js';
import { chooser, classChoices } from '../fields/choice-fields.js';
import { checkRow, note, problemNotes, row, section, valueRow } from '../fields/form.js';
import type { DocumentElement, DocumentPanel } from '../shell/panels.js';
import type { DocumentAddress } from '../store/addresses.js';
import { EditorElement } from '../ui/element.js';
import type { Choice } from '../ui/picker.js';
import { inputSections } from './input-sections.js';

@customElement('cy-settings')
class SettingsEditor extends EditorElement implements DocumentElement {
  address!: DocumentAddress;

  @state() private inputSet: string | undefined;

  protected watch(): readonly unknown[] {
    const { project, active, survey } = this.editor.store;
    return [project.settings, active?.kind === 'settings' && survey];
  }

  #change(label: string, changes: SettingsChanges, gesture?: object): void {
    this.editor.edit(`Change ${label}`, (transaction) => changeSettings(transaction, changes), gesture);
  }

  #choice(
    key: 'startLevel' | 'gameMode' | 'gameInstance' | 'transitionLevel' | 'loadingScreen',
    label: string,
    doc: string,
    usual: string,
    choices: () => (Choice & { value: string | false })[],
  ): TemplateResult {
    const chosen = this.editor.store.project.settings[key];
    const control = chooser({
      label,
      text: chosen === false ? 'None' : (chosen ?? usual),
      choices,
      choose: ({ value }) => this.#change(label, { [key]: value }),
    });
    return row(label, control, {
      doc,
      reset: chosen === undefined ? undefined : () => this.#change(label, { [key]: undefined }),
    });
  }

  #class(key: 'gameMode' | 'gameInstance', label: string, doc: string): TemplateResult {
    return this.#choice(key, label, doc, WELL_KNOWN[key], () =>
      classChoices(this.editor, (each) => each.isA(WELL_KNOWN[key]) && !each.abstract),
    );
  }

  #limit(key: 'maxLoopPasses' | 'maxActors', label: string, doc: string, fallback: number): TemplateResult {
    const { editor } = this;
    return valueRow({
      ...{ editor, label, doc, fallback, type: types.int, value: editor.store.project.settings[key] },
      onChange: (json, gesture) =>
        this.#change(label, { [key]: gesture ? Math.max(1, json as number) : json }, gesture),
    });
  }

  protected override render(): TemplateResult {
    const { store } = this.editor;
    const { physics, natives } = store.project.settings;
    const levels = (): (Choice & { value: string })[] =>
      store.project.assets.flatMap(({ kind, name }) => (kind === 'level' ? { title: name, value: name } : []));
    return html`<div class="form page scroll" tabindex="-1">
      <header><h1>Project Settings</h1><p>These hold for the whole game, in every level.</p></header>
      ${problemNotes(store.survey.problems.filter(({ file }) => file === SETTINGS_FILE))}
      ${section('Game', [
        this.#choice('startLevel', 'Start Level', 'The level that the game opens first.', 'Main', levels),
        this.#class('gameMode', 'Game Mode', 'The rules of each level that names none of its own.'),
        this.#class('gameInstance', 'Game Instance', 'The one object that lasts from level to level.'),
        checkRow(
          'Always Load Physics',
          'Physics is loaded whenever a level or a Blueprint needs it. Tick this if only code does.',
          physics,
          (isOn) => this.#change('Physics', { physics: isOn || undefined }),
        ),
      ])}
      ${section('Travel', [
        this.#choice(
          'loadingScreen',
          'Loading Screen',
          'The widget that is shown while Open Level loads.',
          'A plain bar',
          () => [
            { title: 'None', value: false },
            ...classChoices(
              this.editor,
              (each) => each.kind === 'blueprint' && each.isA(WELL_KNOWN.userWidget) && !each.abstract,
            ),
          ],
        ),
        this.#choice(
          'transitionLevel',
          'Transition Level',
          'A small level that plays between two others in seamless travel.',
          'None',
          levels,
        ),
      ])}
      ${inputSections(this.editor, this.inputSet, (name) => (this.inputSet = name))}
      ${section('Limits', [
        this.#limit(
          'maxLoopPasses',
          'Most Loop Passes',
          'An event whose loops go round more often than this is stopped.',
          LIMITS.loopPasses,
        ),
        this.#limit('maxActors', 'Most Actors', 'No more than this can be alive at once.', LIMITS.actors),
      ])}
      ${section('Natives', [
        natives.map((path) => html`<div class="form-line"><code class="grow">${path}</code></div>`),
        note(
          `${natives.length > 0 ? 'These files are' : 'Natives are'} code that adds nodes and classes. A programmer lists them in ${SETTINGS_FILE}, and the editor never changes that list.`,
        ),
      ])}
    </div>`;
  }
}

export default {
  iconFor: ({ kind }) => (kind === 'settings' ? Settings : undefined),
  create: () => new SettingsEditor(),
} satisfies DocumentPanel;
