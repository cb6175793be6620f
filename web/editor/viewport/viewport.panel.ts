import { Axis3d } from 'lucide';
import type { DocumentPanel } from '../shell/panels.js';
import { ASSET_KINDS } from '../ui/asset-kinds.js';
import { Viewport } from './viewport.js';

export default {
  iconFor: ({ kind }, asset) =>
    kind !== 'viewport' ? undefined : asset?.kind === 'level' ? ASSET_KINDS.level.icon : Axis3d,
  create: () => new Viewport(),
} satisfies DocumentPanel;
