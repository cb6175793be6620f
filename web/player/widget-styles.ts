import { css } from 'lit';

/** Lengths are those of a screen whose shorter side is 720, and the whole stage is scaled from that. */
export const WIDGET_STYLES = css`
  :host { position: absolute; inset: 0; overflow: hidden; pointer-events: none; }
  * { box-sizing: border-box; }
  .stage { position: absolute; transform-origin: 0 0; color: white; font: 24px/1.25 system-ui, sans-serif; user-select: none; }
  .root { position: absolute; inset: 0; display: grid; grid-template: 100% / 100%; }
  .root.on-actor { inset: 0 auto auto 0; width: max-content; }
  .widget { position: relative; min-width: 0; }
  .canvas { display: grid; grid-template: minmax(0, 1fr) / minmax(0, 1fr); }
  .canvas > * { grid-area: 1 / 1; }
  .grid { display: grid; grid-auto-rows: 1fr; grid-auto-columns: 1fr; }
  .row, .column, button, label { display: flex; }
  .column { flex-direction: column; }
  .scrolls { overflow-y: auto; max-height: 100%; }
  .text { white-space: pre-wrap; overflow-wrap: break-word; }
  .scrolls, button, input, label, select { pointer-events: auto; }
  .untouchable, .untouchable * { pointer-events: none; }
  .disabled { filter: grayscale(0.7) opacity(0.55); }
  button { align-items: center; justify-content: center; border: 0; font: inherit; cursor: pointer; }
  button:enabled:hover { filter: brightness(1.2); }
  button:enabled:active { filter: brightness(0.85); }
  :focus-visible { outline: 3px solid white; outline-offset: 3px; }
  label { gap: 0.5em; align-items: center; cursor: pointer; }
  input, select { margin: 0; font: inherit; }
  input[type='checkbox'] { width: 1em; height: 1em; }
  input[type='range'] { min-width: 200px; min-height: 28px; cursor: pointer; }
  select { color: inherit; }
  option { background: black; }
  input[type='text'], input[type='password'], select { padding: 0.3em 0.5em; background: rgb(0 0 0 / 55%); border: 2px solid rgb(255 255 255 / 40%); border-radius: 8px; }
  .bar { min-width: 120px; min-height: 16px; overflow: hidden; border-radius: 999px; }
  .bar > div { position: absolute; inset: 0 auto 0 0; }
`;
