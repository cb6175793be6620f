import { BUILT_IN_MEDIA } from '../framework/components/static-mesh-component.js';
import { FRAMEWORK_CLASSES } from '../framework/framework-classes.js';
import { warnOfUnloadableLevels } from '../framework/levels/level-mistakes.js';
import { warnOfDeadEvents } from '../framework/physics/dead-events.js';
import type { Library } from '../runtime/build.js';
import type { NativeDefinition } from '../runtime/definitions/register-natives.js';
import * as addComponent from './core/add-component.js';
import * as arithmetic from './core/arithmetic.js';
import * as arrays from './core/arrays.js';
import * as calls from './core/calls.js';
import * as casts from './core/casts.js';
import * as comparisons from './core/comparisons.js';
import * as delays from './core/delays.js';
import * as dispatchers from './core/dispatchers.js';
import * as events from './core/events.js';
import * as flow from './core/flow.js';
import * as functions from './core/functions.js';
import * as gates from './core/gates.js';
import * as increments from './core/increments.js';
import * as inputEvents from './core/input-events.js';
import * as inputValues from './core/input-values.js';
import * as logic from './core/logic.js';
import * as loops from './core/loops.js';
import * as macros from './core/macros.js';
import * as objects from './core/objects.js';
import * as placeholder from './core/placeholder.js';
import * as remember from './core/remember.js';
import * as reroute from './core/reroute.js';
import * as select from './core/select.js';
import * as spawnActor from './core/spawn-actor.js';
import * as structs from './core/structs.js';
import * as switches from './core/switches.js';
import * as text from './core/text.js';
import * as timeline from './core/timeline.js';
import * as variables from './core/variables.js';
import * as actorPlacement from './library/actors/actor-placement.js';
import * as actors from './library/actors/actors.js';
import * as attachment from './library/actors/attachment.js';
import * as childActors from './library/actors/child-actors.js';
import * as classes from './library/actors/classes.js';
import * as componentState from './library/actors/component-state.js';
import * as components from './library/actors/components.js';
import * as finding from './library/actors/finding.js';
import * as moveComponentTo from './library/actors/move-component-to.js';
import * as shortAttachment from './library/actors/short-attachment.js';
import * as splines from './library/actors/splines.js';
import * as classDefaults from './library/class-defaults.js';
import * as arrayChanges from './library/containers/array-changes.js';
import * as arrayQueries from './library/containers/array-queries.js';
import * as makeContainers from './library/containers/make-containers.js';
import * as maps from './library/containers/maps.js';
import * as sets from './library/containers/sets.js';
import * as sizes from './library/containers/sizes.js';
import * as dataObjects from './library/data-objects.js';
import * as input from './library/input/input.js';
import * as inputSets from './library/input/input-sets.js';
import * as keyKinds from './library/input/key-kinds.js';
import * as pointing from './library/input/pointing.js';
import * as screen from './library/input/screen.js';
import * as simulatedInput from './library/input/simulated-input.js';
import * as interfaceClasses from './library/interface/classes.js';
import * as consoleCommands from './library/interface/console-commands.js';
import * as controls from './library/interface/controls.js';
import * as createWidget from './library/interface/create-widget.js';
import * as hud from './library/interface/hud.js';
import * as layout from './library/interface/layout.js';
import * as menus from './library/interface/menus.js';
import * as panels from './library/interface/panels.js';
import * as saveGames from './library/interface/save-games.js';
import * as widgets from './library/interface/widgets.js';
import * as streaming from './library/levels/streaming.js';
import * as travel from './library/levels/travel.js';
import * as conditions from './library/math/conditions.js';
import * as ease from './library/math/ease.js';
import * as enums from './library/math/enums.js';
import * as floats from './library/math/floats.js';
import * as integers from './library/math/integers.js';
import * as interpolation from './library/math/interpolation.js';
import * as literals from './library/math/literals.js';
import * as negation from './library/math/negation.js';
import * as numberArrays from './library/math/number-arrays.js';
import * as numbers from './library/math/numbers.js';
import * as random from './library/math/random.js';
import * as randomStreams from './library/math/random-streams.js';
import * as springs from './library/math/springs.js';
import * as trigonometry from './library/math/trigonometry.js';
import * as network from './library/network.js';
import * as bodies from './library/physics/bodies.js';
import * as collision from './library/physics/collision.js';
import * as constraints from './library/physics/constraints.js';
import * as handles from './library/physics/handles.js';
import * as overlaps from './library/physics/overlaps.js';
import * as traces from './library/physics/traces.js';
import * as ai from './library/players/ai.js';
import * as cameraShakes from './library/players/camera-shakes.js';
import * as cameras from './library/players/cameras.js';
import * as characters from './library/players/characters.js';
import * as controllers from './library/players/controllers.js';
import * as damage from './library/players/damage.js';
import * as gameRules from './library/players/game-rules.js';
import * as pawns from './library/players/pawns.js';
import * as surroundings from './library/players/surroundings.js';
import * as animation from './library/scenery/animation.js';
import * as audio from './library/scenery/audio.js';
import * as sceneryClasses from './library/scenery/classes.js';
import * as debugDrawing from './library/scenery/debug-drawing.js';
import * as effects from './library/scenery/effects.js';
import * as lights from './library/scenery/lights.js';
import * as materials from './library/scenery/materials.js';
import * as meshes from './library/scenery/meshes.js';
import * as montages from './library/scenery/montages.js';
import * as movement from './library/scenery/movement.js';
import * as signs from './library/scenery/signs.js';
import * as sounds from './library/sound/sounds.js';
import * as bearings from './library/space/bearings.js';
import * as colors from './library/space/colors.js';
import * as geometry from './library/space/geometry.js';
import * as gridPoints from './library/space/grid-points.js';
import * as randomVectors from './library/space/random-vectors.js';
import * as rotators from './library/space/rotators.js';
import * as transforms from './library/space/transforms.js';
import * as vectorChanges from './library/space/vector-changes.js';
import * as vectorParts from './library/space/vector-parts.js';
import * as vectors from './library/space/vectors.js';
import * as vectors2d from './library/space/vectors-2d.js';
import * as formatText from './library/strings/format-text.js';
import * as gameplayTags from './library/strings/gameplay-tags.js';
import * as stringConversions from './library/strings/string-conversions.js';
import * as stringSearches from './library/strings/string-searches.js';
import * as strings from './library/strings/strings.js';
import * as texts from './library/strings/texts.js';
import * as testing from './library/testing.js';
import * as dates from './library/time/dates.js';
import * as ticking from './library/time/ticking.js';
import * as time from './library/time/time.js';
import * as timers from './library/time/timers.js';
import * as timespans from './library/time/timespans.js';

const exportsOf = (...topics: Readonly<Record<string, NativeDefinition>>[]): NativeDefinition[] =>
  topics.flatMap(Object.values);

/** All that a project can use without defining it. A new node needs no line here, only a new topic does. */
export const STANDARD_LIBRARY: Library = {
  core: [
    ...FRAMEWORK_CLASSES,
    ...exportsOf(calls, dispatchers, macros, structs, timeline),
    ...exportsOf(events, functions, variables, objects, casts, spawnActor, flow, loops, delays),
    ...exportsOf(arithmetic, comparisons, logic, text, arrays),
    ...exportsOf(gates, switches, select, increments, reroute, remember, placeholder, addComponent),
    ...exportsOf(inputEvents, inputValues),
  ],
  nodes: [
    ...exportsOf(
      conditions,
      ease,
      enums,
      floats,
      integers,
      interpolation,
      literals,
      negation,
      numberArrays,
      numbers,
      random,
      randomStreams,
      springs,
      trigonometry,
    ),
    ...exportsOf(bearings, colors, geometry, gridPoints, randomVectors, rotators, transforms),
    ...exportsOf(vectors, vectorChanges, vectorParts, vectors2d),
    ...exportsOf(formatText, gameplayTags, stringConversions, stringSearches, strings, texts),
    ...exportsOf(arrayChanges, arrayQueries, makeContainers, maps, sets, sizes),
    ...exportsOf(
      actorPlacement,
      actors,
      attachment,
      childActors,
      classes,
      componentState,
      components,
      finding,
      moveComponentTo,
      shortAttachment,
      splines,
    ),
    ...exportsOf(dates, ticking, time, timers, timespans),
    ...exportsOf(bodies, collision, constraints, handles, overlaps, traces),
    ...exportsOf(ai, cameras, characters, controllers, damage, gameRules, pawns, surroundings),
    ...exportsOf(input, inputSets, keyKinds, pointing, screen, simulatedInput),
    ...exportsOf(animation, audio, effects, lights, meshes, movement, signs, sounds),
    ...exportsOf(interfaceClasses, consoleCommands, createWidget, menus, saveGames),
    ...exportsOf(controls, hud, layout, panels, widgets),
    ...exportsOf(sceneryClasses, cameraShakes, debugDrawing, materials, montages),
    ...exportsOf(streaming, travel),
    ...exportsOf(classDefaults, dataObjects, network, testing),
  ],
  media: BUILT_IN_MEDIA,
  reviews: [warnOfDeadEvents],
  forecasts: [warnOfUnloadableLevels],
};
