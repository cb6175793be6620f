import {
  Axis3d,
  BatteryMedium,
  Box,
  Camera,
  Columns3,
  type IconNode,
  Image,
  LayoutTemplate,
  Lightbulb,
  MousePointerClick,
  Move,
  Puzzle,
  Rows3,
  Scan,
  ScrollText,
  SlidersHorizontal,
  Sparkles,
  SquareCheck,
  TextCursorInput,
  Type,
  Volume2,
} from 'lucide';
import { type ClassSignature, WELL_KNOWN } from '../../../src/graph/signatures/class-signature.js';
import { spaced } from '../../../src/graph/signatures/node-signature.js';

/** The first of these that a component is based on gives its icon and its heading. */
const FAMILIES: readonly (readonly [base: string, category: string, icon: IconNode])[] = [
  ['StaticMeshComponent', 'Scenery', Box],
  ['SkeletalMeshComponent', 'Scenery', Box],
  ['TextRenderComponent', 'Scenery', Type],
  ['ParticleSystemComponent', 'Scenery', Sparkles],
  ['AudioComponent', 'Scenery', Volume2],
  ['ShapeComponent', 'Collision', Scan],
  ['LightComponent', 'Lights', Lightbulb],
  ['CameraComponent', 'Cameras', Camera],
  ['SpringArmComponent', 'Cameras', Camera],
  ['MovementComponent', 'Movement', Move],
  ['WidgetComponent', 'Scenery', LayoutTemplate],
  ['TextBlock', 'Common', Type],
  ['ButtonWidget', 'Common', MousePointerClick],
  ['ImageWidget', 'Common', Image],
  ['ProgressBar', 'Common', BatteryMedium],
  ['SliderWidget', 'Input', SlidersHorizontal],
  ['CheckBox', 'Input', SquareCheck],
  ['EditableTextBox', 'Input', TextCursorInput],
  ['VerticalBox', 'Panels', Rows3],
  ['HorizontalBox', 'Panels', Columns3],
  ['ScrollBox', 'Panels', ScrollText],
  [WELL_KNOWN.widget, 'Panels', LayoutTemplate],
  [WELL_KNOWN.sceneComponent, 'Other', Axis3d],
  [WELL_KNOWN.component, 'Other', Puzzle],
];

export interface ComponentLook {
  readonly title: string;
  readonly category: string;
  readonly icon: IconNode;
  /** Where it comes in a list of them. */
  readonly rank: number;
}

export function componentLook(signature: ClassSignature): ComponentLook {
  const rank = FAMILIES.findIndex(([base]) => signature.isA(base));
  const [, category, icon] = FAMILIES.at(rank) as (typeof FAMILIES)[number];
  if (signature.kind !== 'native') return { title: signature.name, category: 'Blueprints', icon, rank: -1 };
  const bare =
    signature.name === WELL_KNOWN.component ? signature.name : signature.name.replace(/(?<=.)(Component|Widget)$/, '');
  return { title: spaced(bare), category, icon, rank };
}
