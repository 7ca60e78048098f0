import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { pageAddress } from "../app/address";

interface Props {
  address: string;
  width: number;
  height: number;
}

/** The embed itself at its true size, shrunk to fit. It is this site's, as the public one may not be up yet. */
export function EmbedPreview({ address, width, height }: Props): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => entry && setRoom(entry.contentRect));
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  const scale = Math.min(1, room.width / width, room.height / height);
  const source = pageAddress(address.slice(address.indexOf("#") + 1));
  return (
    <div ref={box} class="embed-preview">
      {/* A new frame each time, since a new address would be one more step for the Back button. */}
      <iframe
        key={source}
        src={source}
        title="Preview"
        width={width}
        height={height}
        style={{ scale: `${scale}` }}
      />
    </div>
  );
}
