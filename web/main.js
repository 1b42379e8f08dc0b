// Follows the server's news, and paints the page after each change.
import { byId } from "./dom.js";
import { paintOverlay } from "./editor.js";
import { paintGrid } from "./grid.js";
import { paintInspector } from "./inspector.js";
import { findOpen, showsSheets } from "./items.js";
import "./keys.js";
import { paintLanguages } from "./languages.js";
import { paintMessages } from "./messages.js";
import { paintNavigation } from "./navigation.js";
import { paintPrint } from "./print.js";
import { followItem } from "./selection.js";
import { followNews } from "./server.js";
import { paintStage } from "./stage.js";
import { PRINT, changed, isChoosing, news, onChange, place, readAddress } from "./state.js";
import { paintToolbar, paintZoom } from "./toolbar.js";

onChange(() => {
  const open = findOpen();
  followItem(open?.item);

  // The panels come first, since the view takes the room that they leave.
  paintNavigation();
  paintToolbar(open);
  paintLanguages();
  paintMessages();
  paintPrint(place.part === PRINT);
  paintInspector(Boolean(open) && !showsSheets());

  paintGrid(!open);
  paintStage(open);
  paintOverlay();
  paintZoom();
});

addEventListener("popstate", readAddress);
new ResizeObserver(changed).observe(byId("view"));
readAddress();

followNews((fresh) => {
  Object.assign(news, fresh, { isGone: fresh === null }, isChoosing() && { choices: news.choices });
  changed();
});
