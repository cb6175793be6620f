import type { ReplicationCondition } from '../../graph/documents/documents.js';
import type { FunctionSignature, Variable } from '../../graph/signatures/class-signature.js';
import { valuesEqual, valueText, zeroOf } from '../../graph/types/type-table.js';
import { share, type Value } from '../../graph/types/values.js';
import type { Build } from '../../runtime/build.js';
import { describeThrow } from '../../runtime/machine/native-results.js';
import type { ScriptClass } from '../../runtime/objects/script-class.js';
import { ScriptObject } from '../../runtime/objects/script-object.js';
import { ActorComponent } from '../components/actor-component.js';
import type { WorldObject } from '../world-object.js';
import type { Gliding } from './client/gliding.js';
import { engineFieldsOf } from './engine-fields.js';
import { type Form, formOf } from './forms.js';

/** Something about an actor or a component that the server sends. */
export interface Field<Holder extends WorldObject = WorldObject, T = unknown> {
  readonly form: Form<T>;
  readonly condition?: ReplicationCondition;
  /** The function that hears of another value. */
  readonly notify?: string;
  /** It is called for each update, so it should be cheap. If it gives the very same thing again, nothing is packed. */
  read(holder: Holder): T;
  /** On a client, before any of an update's values is written. */
  clear?(holder: Holder): void;
  /** On a client. True if that made a difference which `notify` is to hear of. */
  write(holder: Holder, value: T, gliding: Gliding): unknown;
  /** While this is false, only a client that is new to the actor is sent the value. */
  isLive?(holder: Holder): boolean;
}

/** What is sent for a class. Both ends work it out alike, so a field or an event goes by its index. */
export interface Layout {
  readonly fields: readonly Field[];
  readonly events: readonly FunctionSignature[];
  /** The first replicated variable or remote event that the project gave it. */
  readonly ownMember: string | undefined;
}

/** These change all the time or by themselves, and are sent in better ways or not at all. */
const NOT_AS_SETTINGS = /^(Relative(Location|Rotation|Scale)|Velocity|MovementMode|ChildActorClass|Tick\w+)$/;

function reportFault(holder: WorldObject, { name }: Variable, outcome: string, thrown: unknown): void {
  const what = `${name} of ${holder.className} ${outcome}.`;
  holder.world.services.log.report('error', `${what} ${describeThrow('It', thrown)}`, what, {
    actor: holder.actorName,
  });
}

/** A native property holds whatever code has put there, and may be an accessor that throws. Neither ends a match. */
function variableField(variable: Variable, scriptClass: ScriptClass): Field<WorldObject, Value> {
  const { type, condition, repNotify } = variable;
  const read = (holder: WorldObject): Value => {
    try {
      return scriptClass.read(holder, variable);
    } catch (thrown) {
      reportFault(holder, variable, 'cannot be replicated, and counts as empty or zero', thrown);
      return zeroOf(type);
    }
  };
  return {
    form: formOf(type),
    condition,
    notify: repNotify,
    // A container that is shared is copied before it is changed, so it is only the same one while it holds the same.
    read: (holder) => share(read(holder)),
    write(holder, value) {
      const held = read(holder);
      if (Object.is(held, value) || isSame(held, value, variable)) return false;
      try {
        scriptClass.write(holder, variable, value);
      } catch (thrown) {
        reportFault(holder, variable, "did not take the server's value", thrown);
      }
      // What has been destroyed reads as None already.
      return value !== null || !(held instanceof ScriptObject) || held.isValid;
    },
  };
}

/** To a graph, names that differ in case are equal, and so are sets in another order. A copy has to be exact. */
const isSame = (a: Value, b: Value, { type }: Variable): boolean =>
  valuesEqual(a, b, type) && (type.kind === 'object' || valueText(a, type) === valueText(b, type));

export class Layouts {
  readonly #known = new WeakMap<ScriptClass, Layout>();

  constructor(private readonly build: () => Build) {}

  of(object: WorldObject): Layout {
    const known = this.#known.get(object.scriptClass) ?? this.#layOut(object);
    this.#known.set(object.scriptClass, known);
    return known;
  }

  /** One with a replicated variable or a remote event need not say so. */
  replicates(component: ActorComponent): boolean {
    return component.replicates || this.of(component).ownMember !== undefined;
  }

  #layOut(object: WorldObject): Layout {
    const { scriptClass } = object;
    const { projectClasses } = this.build().natives;
    const isEngines = ({ kind, owner }: Variable): boolean =>
      kind === 'property' && !projectClasses.some(({ name }) => name === owner);
    const isSetting = (each: Variable): boolean =>
      Boolean(each.editable) && !each.readOnly && each.type.kind !== 'object' && !NOT_AS_SETTINGS.test(each.name);
    const isComponent = object instanceof ActorComponent;
    const variables = [...scriptClass.signature.variables].filter(
      (each) => each.replicated || (isComponent && isEngines(each) && isSetting(each)),
    );
    const events = [...scriptClass.signature.functions].filter(({ runOn }) => runOn);
    return {
      fields: [...engineFieldsOf(object), ...variables.map((each) => variableField(each, scriptClass))],
      events,
      ownMember: (variables.find((each) => !isEngines(each)) ?? events[0])?.name,
    };
  }
}
