// From a project's text to a game in play.
import { openProject, type Project } from 'cyanotype';
import { openGame } from '../games.js';
import { check, DT } from '../workloads.js';
import type { Case } from './case.js';
import { manyClasses } from './playing.js';

/** A graph of so many nodes, each pair of which adds 1. */
function chainOf(length: number): () => Promise<Project> {
  const steps = length / 2;
  const nodes: Record<string, object> = {
    begin: { type: 'Event', of: 'BeginPlay', next: { Then: 'set0' } },
    count: { type: 'Get', of: 'Count' },
  };
  for (let i = 0; i < steps; i++) {
    nodes[`add${i}`] = { type: 'Add', values: { B: 1 }, from: { A: 'count.Value' } };
    nodes[`set${i}`] = {
      type: 'Set',
      of: 'Count',
      from: { Value: `add${i}.ReturnValue` },
      next: i + 1 < steps ? { Then: `set${i + 1}` } : {},
    };
  }
  const blueprint = { variables: { Count: 'int' }, graphs: { EventGraph: { nodes } } };
  const files = { 'cyanotype.json': '{ "format": 1 }', 'Main.level.json': JSON.stringify({ format: 1, blueprint }) };
  return () => openProject({ files });
}

export const chain = (nodes: number): Case => ({
  title: `Read, compile and run a chain of ${nodes} nodes, for each node`,
  async prepare({ options }) {
    const read = chainOf(nodes);
    return (
      options && {
        units: nodes,
        mostRepeats: 1,
        async step() {
          const { world } = await openGame(await read(), options);
          check('chain', world.persistentLevel.scriptActor.get('Count'), nodes / 2);
        },
      }
    );
  },
});

export const blueprints = (count: number): Case => ({
  title: `Read and compile ${count} Blueprints, for each`,
  mostRounds: 5,
  prepare: async ({ options }) =>
    options && {
      units: count,
      mostRepeats: 1,
      async step() {
        const game = await openGame(await manyClasses(count), options);
        const last = game.world.spawnActor(`BP_Ball${count - 1}`);
        game.tick(DT);
        check('blueprints', last.get('T'), DT);
      },
    },
});
