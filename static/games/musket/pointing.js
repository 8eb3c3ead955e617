// Selecting and ordering by mouse and touch, and the marks that show what will happen.
import { rounded } from "./aims.js";
import { watchPointers } from "./gestures.js";
import { drawAim, drawArrow } from "./marks.js";
import { centreOf, orderOfKind } from "./orders.js";
import { fill, stroke } from "./pen.js";
import { Arm, INK, Status, bearingOf, gapBetween } from "./terms.js";

/**
 * `first` may have `tap`, `order` and `hover`, which are asked first. The first two return true to stop there. Its
 * `standingAt` gives the place of whatever hides the ground at a point.
 */
export function watchPointing(field, { orderPanel, side, selected, select, choose }, first = {}) {
  const groundAt = (point) => field.camera.toWorld(point); // null for the sky
  const groundTowards = (point) => groundAt(point) ?? groundAt(field.camera.belowHorizon(point));
  let [drag, hovered] = [null, null];

  /** In 3-D a label stands in the air, and what lies behind it is far from its body. */
  const placeMeant = (point, body) =>
    body && field.camera.turn && field.labelAt(point) ? body : (!body && first.standingAt?.(point)) || groundAt(point);

  function tap(point, event) {
    const body = field.bodyAt(point);
    const place = placeMeant(point, body);
    if (!place || orderPanel.point(place, body) || first.tap?.(place, body, event, point)) return;
    const adding = (event.shiftKey || event.metaKey) && body?.side === side;
    if (adding) choose([body.id], !field.selected.has(body.id));
    else select(body);
  }

  /** The order that a right click means there. A drag also gives the way to face on arrival. */
  function order(from, to, { ctrlKey, shiftKey }) {
    const body = field.bodyAt(from);
    const [place, towards] = [to ? groundAt(from) : placeMeant(from, body), to && groundTowards(to)];
    orderPanel.cancel();
    if (!place) return;
    const facing = towards ? { facing: Math.round(bearingOf(place, towards)) } : {};
    if (first.order?.(place, body, { facing, ctrlKey, shiftKey })) return;
    if (ctrlKey) return orderPanel.send(orderOfKind("bombard"), rounded(place));
    if (to || !body || body.side === side || body.arm === Arm.TRAIN) {
      return orderPanel.send(orderOfKind("move"), { ...rounded(place), ...facing, double: shiftKey });
    }
    const inReach = selected().every((own) => gapBetween(own, body) <= own.reach);
    orderPanel.send(orderOfKind(shiftKey ? "charge" : inReach ? "fire" : "advance"), { target: body.id });
  }

  function enclose(from, to, event) {
    if (!to) return tap(from, event);
    const between = (value, a, b) => value >= Math.min(a, b) && value <= Math.max(a, b);
    const within = field.bodies.filter((body) => {
      const { x, y } = field.camera.toScreen(body);
      return body.side === side && body.status !== Status.GONE && between(x, from.x, to.x) && between(y, from.y, to.y);
    });
    choose(
      within.map(({ id }) => id),
      true,
    );
  }

  function claim({ button, shiftKey }) {
    // MUS-59: a right drag pans, unless there is someone to order.
    if (button === 2 && !selected().length) return { end: (from, to, event) => to || order(from, to, event) };
    const finish = button === 2 ? order : button === 0 && shiftKey ? enclose : null;
    return (
      finish && {
        move(from, to) {
          drag = { finish, from, to };
          field.redraw();
        },
        end(...how) {
          drag = null;
          finish(...how);
          field.redraw();
        },
      }
    );
  }

  function hover(point) {
    hovered = point;
    first.hover?.(point);
    if (orderPanel.pending) field.redraw();
  }

  field.drawOverlay = (pen, scale) => {
    const [from, to] = drag?.finish === order ? [groundAt(drag.from), groundTowards(drag.to)] : [];
    if (from && to) drawArrow(pen, from, to, side, scale, 0);
    const { aim, command } = orderPanel.pending ?? {};
    const mark = aim && (hovered && aim.point ? groundAt(hovered) : aim.mark());
    if (mark) drawAim(pen, { ...centreOf(selected().filter(command.suits)), side }, mark, scale);
  };
  field.drawOnScreen = (pen) => {
    if (drag?.finish !== enclose) return;
    pen.beginPath();
    pen.rect(drag.from.x, drag.from.y, drag.to.x - drag.from.x, drag.to.y - drag.from.y);
    fill(pen, "#e9c05a33");
    stroke(pen, INK, 1, [4, 3]);
  };
  watchPointers(field, { tap, claim, hover });
}
