// A station is a node as the user sees it. Probes belong to one build, but stations outlast a recompile, and all the
// copies of a macro's node share one.
import { nameKey } from '../../graph/names.js';
import type { Place, Spot } from '../../graph/problems.js';
import type { PinType } from '../../graph/types/pin-type.js';
import type { Breakpoint } from './breakpoints.js';
import type { Preview } from './previews.js';

export type NodeAddress = Required<Pick<Place, 'file' | 'graph' | 'node'>>;

export interface Sighting {
  readonly value: Preview;
  readonly type: PinType;
}

/** A data pin of a station, or a part of a split one. */
export class Port {
  /** The last value to have dropped out of the ring, and the instance that it was seen in. */
  forgotten: (Sighting & { readonly instance: number | undefined }) | undefined = undefined;
}

export type PortSide = 'input' | 'output';

export class Station {
  breakpoint: Breakpoint | undefined = undefined;
  readonly #ports = new Map<string, Port>();

  constructor(readonly address: NodeAddress) {}

  /** A part of a split pin is named as in a file: `Location.X`. */
  port(side: PortSide, pin: string): Port {
    const key = `${side} ${nameKey(pin)}`;
    const port = this.#ports.get(key) ?? new Port();
    this.#ports.set(key, port);
    return port;
  }
}

export class Stations {
  readonly #all = new Map<string, Station>();

  at({ file, graph, node }: NodeAddress): Station {
    const key = [file, nameKey(graph), nameKey(node)].join('\n');
    const station = this.#all.get(key) ?? new Station({ file, graph, node });
    this.#all.set(key, station);
    return station;
  }

  of({ source, labels: { graph = '', node = '' } }: Spot): Station {
    return this.at({ file: source.file, graph, node });
  }
}
