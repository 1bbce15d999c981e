export interface Size {
  width: number;
  height: number;
}

/** What the page has made of the canvas, in CSS pixels. */
export interface Layout extends Size {
  /** The part that no bar covers, from the canvas's top left. */
  room: Size & { left: number; top: number };
}

/** What the canvas shows of the field. */
export interface Shot {
  /** CSS pixels to a field unit. */
  zoom: number;
  /** The place in the field that is at the canvas's top left. */
  left: number;
  top: number;
}

export type Framing = (layout: Layout) => Shot;

/** The whole field, as large as fits, in the middle of the room. */
export function wholeField(field: Size, { room }: Layout): Shot {
  const zoom = Math.min(room.width / field.width, room.height / field.height);
  return {
    zoom,
    left: field.width / 2 - (room.left + room.width / 2) / zoom,
    top: field.height / 2 - (room.top + room.height / 2) / zoom,
  };
}
