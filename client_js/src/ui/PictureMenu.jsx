/** @import { ComponentChildren } from "preact" */
import { Dialog } from "./Dialog.jsx";
import "./PictureMenu.css";

/**
 * A board that rises over the page, with large things to choose from.
 * @param {{heading: string, onClose: () => void, children: ComponentChildren}} props
 */
export const PictureMenu = (props) => <Dialog look="board menu" asks {...props} />;
