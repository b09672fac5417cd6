/** @import { ComponentChildren } from "preact" */
import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../../ui/Button.jsx";
import "../labels.css";
import "./NameTiles.css";

/**
 * A tile for each person. Tapping one opens their `actions` right under its row.
 * @template {{player: string}} Someone
 * @param {{people: Someone[], face: (person: Someone) => ComponentChildren,
 *   actions: (person: Someone, close: () => void) => ComponentChildren}} props
 */
export function NameTiles({ people, face, actions }) {
  const [picked, setPicked] = useState("");
  const opened = useRef(/** @type {HTMLLIElement | null} */ (null));
  useLayoutEffect(() => void opened.current?.scrollIntoView({ block: "nearest" }), [picked]);
  if (people.length === 0) return null;
  return (
    <ul class="labelled-tiles name-tiles">
      {people.map((person) => {
        const { player } = person;
        const isPicked = player === picked;
        return (
          <Fragment key={player}>
            <li>
              <Button aria-expanded={isPicked} onClick={() => setPicked(isPicked ? "" : player)}>
                {face(person)}
              </Button>
            </li>
            {isPicked && (
              <li class="name-actions" ref={opened}>
                {actions(person, () => setPicked(""))}
              </li>
            )}
          </Fragment>
        );
      })}
    </ul>
  );
}
