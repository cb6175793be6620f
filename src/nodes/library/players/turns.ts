/** Which way each angle turns a player's look as it grows. */
export const TURNS = { Yaw: 'to the right', Pitch: 'up', Roll: 'clockwise' } as const;
