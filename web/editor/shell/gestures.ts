/** What the mouse does in a graph and in a viewport, for the list of shortcuts. Keys are listed from their commands. */
export const GESTURES: Readonly<Record<string, readonly (readonly [how: string, does: string])[]>> = {
  'Mouse in a graph': [
    ['Right, middle or Space drag', 'Pan'],
    ['Wheel, pinch', 'Zoom'],
    ['Drag; with Shift, Ctrl', 'Select a box; add, toggle'],
    ['Right-click', 'Add a node'],
    ['Drop a wire on nothing', 'Add a node that fits'],
    ['Alt-click a pin', 'Break its wires'],
    ['Ctrl-drag a pin', 'Move its wires'],
    ['Double-click a wire', 'Add a reroute'],
    ['Double-click a call', 'Open its definition'],
    ['B, S, D, F + click', 'Branch, Sequence, Delay, For Each'],
    ['G, O, N, M + click', 'Gate, Do Once, Do N, Multi Gate'],
    ['Drag with Ctrl; Alt', 'Get; Set a variable'],
  ],
  'Mouse in a viewport': [
    ['Right-drag; with W, A, S, D, Q, E', 'Look round; fly'],
    ['Wheel while flying; Shift', 'Set the speed; hurry'],
    ['Alt-drag; middle-drag; wheel', 'Orbit; pan; zoom'],
    ['Click or drag; with Shift, Ctrl', 'Select; add, toggle'],
    ['Alt-drag a handle', 'Duplicate'],
  ],
};
