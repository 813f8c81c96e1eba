import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import "./scroller.css";

/** A box that may scroll. It fades out where there is more, and only then is a stop for Tab. */
export function Scroller(props: { class: string; children: ComponentChildren }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const measure = (): void => {
    if (!box.current) return;
    const { scrollHeight, clientHeight, scrollTop } = box.current;
    const hidden = scrollHeight - clientHeight;
    box.current.toggleAttribute("data-more", hidden - scrollTop > 12);
    box.current.tabIndex = hidden > 0 ? 0 : -1;
  };
  useLayoutEffect(measure);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div class={`scroller ${props.class}`} ref={box} onScroll={measure}>
      {props.children}
    </div>
  );
}
