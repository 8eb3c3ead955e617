// A war on the command screen: joins the field and the controller to the economy's panels.
import { el, icon } from "../../../base/dom.js";
import { Sheet } from "../../../maps/sheet.js";
import { Field } from "../field.js";
import { watchPointing } from "../pointing.js";
import { mountFrame } from "../frame.js";
import { setText } from "../hud.js";
import { Controller } from "../controller.js";
import { gapBetween } from "../terms.js";
import { Track } from "../track.js";
import { Alerts } from "./alerts.js";
import { resourceBar } from "./resource-bar.js";
import { BuildMenu } from "./build-menu.js";
import { applyColours } from "./coats.js";
import { warGround } from "./country.js";
import { helpText } from "./help.js";
import { Hints } from "./hints.js";
import { ledger } from "./ledger.js";
import { Minimap } from "./minimap.js";
import { Odds } from "./odds.js";
import { OrderRouter, inColumn, warOrders, besideOtherGuards } from "./orders.js";
import { Panes } from "./panes.js";
import { button, byId, hide, keyed } from "./parts.js";
import { Places } from "./places.js";
import { scenery } from "./scenery.js";
import { drawSigns } from "./signs.js";
import { War } from "./war.js";

const FIRST_VIEW = 560; // paces across
const FALLEN_SHOWN_FOR = 600; // seconds

/** A field whose camera moves only when it is told to. */
class WarField extends Field {
  fit() {
    this.camera.showConfines();
  }

  /** Looks at a place, from near enough to make it out. */
  visit(place) {
    this.camera.lookAt(place, Math.max(this.camera.legible, this.camera.scale));
  }
}

function boxOn(camera, place) {
  const { x, y, scale = camera.scale } = camera.toScreen(place);
  const half = 0.7 * place.radius * scale;
  return { left: x - half, top: y - half, width: 2 * half, height: 2 * half };
}

export class Screen {
  #latest;

  /** `first` is the view that came with the `setting`, whose `side` is null for a spectator. */
  constructor(setting, first, controls, addresses) {
    const { options } = setting.war;
    applyColours([options.colour, options.enemy_colour]);
    const war = new War({ ...setting, side: setting.side ?? 0 });
    Object.assign(this, { controls, war, field: new WarField(), watching: setting.side === null });
    war.update(this.#ofOneSide(first));
    this.#setUpField(setting);
    this.#makePanels(setting, addresses);
    this.#mount(setting);
    this.#listen();
    if (this.watching) this.#letChooseSide();
  }

  /** A spectator is sent both sides' stores and buildings, and is shown one side's at a time. */
  #ofOneSide(view) {
    return this.watching ? { ...view, war: view.wars[this.war.side] } : view;
  }

  #letChooseSide() {
    const { war, field } = this;
    byId("whose").addEventListener("change", ({ target }) => {
      war.side = Number(target.value);
      this.show(this.#latest, true);
      field.scenery = scenery(war, field, this.ground);
      field.visit(war.village);
    });
  }

  #setUpField({ map, war: rules, field: conditions, columns, side }) {
    const { field, war } = this;
    const sheet = new Sheet(map, { scale: 1 });
    const ground = (this.ground = warGround(sheet, rules));
    field.loadGround(conditions, new Track(columns), ground, map);
    field.side = side;
    field.camera.confines = sheet;
    this.minimap = new Minimap(war, field, ground);
  }

  #makePanels({ laying }, addresses) {
    const { field, war, controls } = this;
    const orders = warOrders(war);
    const give = (order) => {
      const ours = this.controller.ours();
      return Promise.all([...inColumn(order, war, ours), besideOtherGuards(order, war, ours)].map(controls.give));
    };
    this.controller = new Controller(field, {
      laying,
      give,
      refuse: controls.refuse,
      orders,
      plural: "companies",
      names: ["West", "East"],
    });
    this.orderRouter = new OrderRouter(war, this.controller, orders);
    this.buildMenu = new BuildMenu(war, field, controls, () => this.controller.orderPanel.cancel());
    this.places = new Places(war, this.controller, { give, send: (place) => this.orderRouter.sendTo(place) });
    this.odds = new Odds(this.controller, controls, addresses.odds, war.rules.inSupport);
    this.ledger = ledger(war);
    this.alerts = new Alerts((alert) => (field.visit(alert), this.minimap.ping(alert)));
    const ofAPlayer = { build: this.buildMenu.element, places: this.places.element, alerts: this.alerts.element };
    const ofAnybody = { army: this.#armyPane(), ledger: this.ledger.element };
    this.panes = new Panes(byId("panel"), this.watching ? ofAnybody : { ...ofAPlayer, ...ofAnybody });
    this.panes.placeShown = () => (this.panes.open === "places" ? this.places.chosen : null);
    this.hints = new Hints(war, this.panes, this.buildMenu, (step) => this.#showStep(step));
    if (this.watching) this.hints.dismiss(true);
    this.showBar = resourceBar(byId("stores"), war, {
      openLedger: () => this.panes.show("ledger"),
      openVillage: () => this.#open(war.village),
    });
  }

  #armyPane() {
    const { controller, war } = this;
    const find = button(
      { class: "button square", "aria-label": "Look at them", title: "Look at them" },
      () => this.field.visit(controller.shown()),
      icon("target"),
    );
    controller.card.element.querySelector("header").append(find);
    const words = this.watching
      ? "Neither side has troops."
      : "You have no troops. Build barracks, and enlist men there.";
    const none = el("p", { class: "muted no-troops" }, words);
    const troops = el(
      "div",
      { class: "troops" },
      controller.card.element,
      this.watching ? [] : [controller.note, controller.orderPanel.element, this.odds.element],
      controller.unitList.element,
    );
    const recruiters = el("div", { class: "recruiters" }, el("span", { class: "caption" }, "Enlist at"));
    const showRecruiters = keyed(
      recruiters,
      ({ key }) => key,
      (place) => {
        const node = button({ class: "chip" }, () => this.#open(place));
        return { node, show: (now) => setText(node, war.numbered(now)) };
      },
    );
    this.showArmy = () => {
      hide(troops, !controller.known().length);
      hide(none, (this.watching ? controller.known() : controller.ours()).length);
      showRecruiters(war.recruiters);
    };
    return this.watching ? [none, troops] : [none, troops, recruiters];
  }

  #mount({ formingTime }) {
    const { field, war, buildMenu } = this;
    const overlays = [this.minimap.element, this.hints.element, this.alerts.toasts, buildMenu.banner];
    const showScale = mountFrame(byId("stage"), field, { whole: "country", logName: "alerts", overlays });
    const covered = field.reserved;
    field.reserved = () => [...covered(), ...war.recruiters.slice(1).map((place) => boxOn(field.camera, place))];
    field.onDraw = () => (showScale(), this.minimap.redraw());
    byId("help-text").append(...helpText(war.rules, formingTime));
    this.panes.show(this.watching ? "army" : "build");
    const { clientWidth: width, clientHeight: height } = field.canvas;
    Object.assign(field.camera, { width, height }).lookAt(war.village, Math.min(2.2, Math.max(1, width / FIRST_VIEW)));
  }

  #listen() {
    const { field, war, controller, buildMenu, panes } = this;
    watchPointing(field, controller, {
      tap: (...how) => this.#tap(...how),
      order: (...how) => (buildMenu.row ? (buildMenu.cancel(), true) : this.orderRouter.rightClick(...how)),
      standingAt: (point) => this.#standingAt(point),
      hover: (point) => {
        buildMenu.hover(point);
        const ground = point && (this.#standingAt(point) ?? field.camera.toWorld(point));
        const under = point && (field.bodyAt(point) ?? (ground && war.placeAt(ground)));
        field.canvas.classList.toggle("over-something", Boolean(under));
      },
    });
    const drawMarks = field.drawOverlay;
    field.scenery = scenery(war, field, this.ground);
    field.moreLayers = async (view) => {
      const { WarLayer } = await import("./scene3d/index.js");
      return [(this.layer = new WarLayer(war, view, field, buildMenu))];
    };
    field.drawOverlay = (pen, scale) => {
      buildMenu.drawShade(pen, scale);
      drawSigns(pen, war, field, scale, panes.placeShown());
      drawMarks(pen, scale);
      buildMenu.drawGhost(pen, scale);
    };
    controller.onChoose = () => panes.show("army");
    controller.onRefresh = () => this.#showPanels();
    controller.orderPanel.onBegin = () => panes.show("army");
    panes.onChange = () => {
      if (panes.open && panes.open !== "build") buildMenu.cancel();
      if (panes.open && panes.open !== "army") controller.orderPanel.cancel();
      this.#showPanels();
      field.redraw();
    };
    this.controls.onDown = () => (buildMenu.forgetWaiting(), this.odds.forgetWaiting());
    buildMenu.onChange = () => this.hints.show();
    const { escape } = controller.keys;
    const toggle = (name) => () => (panes.show(name), panes.tabs[name]?.focus());
    Object.assign(controller.keys, {
      q: toggle("build"),
      p: toggle("places"),
      j: toggle("ledger"),
      z: () => this.alerts.jumpToLatest(),
      home: () => (this.#open(war.village), field.visit(war.village)),
      escape: () => (buildMenu.row ? buildMenu.cancel() : escape()),
    });
    byId("restore-hints").addEventListener("click", () => this.hints.dismiss(false));
  }

  /** In 3-D a roof hides the ground behind it. While placing a building, that ground is what is meant. */
  #standingAt(point) {
    const { field, buildMenu } = this;
    return field.view === field.views.map || buildMenu.row ? null : this.layer.placeAt(point);
  }

  #tap(point, body, event, onScreen) {
    const under = this.war.placeAt(point);
    // A company in the yard must not hide its barracks.
    const nearer =
      under?.type === "building" &&
      body &&
      !this.field.labelAt(onScreen) &&
      gapBetween(under, point) < gapBetween(body, point);
    const place = (!body || nearer) && under;
    if (this.buildMenu.row) this.buildMenu.tap(point, event);
    else if (place) this.#open(place);
    else return false;
    return true;
  }

  #open(place) {
    if (this.watching) return;
    this.places.choose(place);
    this.panes.show("places");
    byId("pane-places").scrollTop = 0;
  }

  #showStep({ builds, place, marches }) {
    const { war, controller, field } = this;
    if (builds) {
      this.panes.show("build");
      this.buildMenu.element.querySelector(`[data-builds="${builds}"]`).scrollIntoView({ block: "nearest" });
      return this.buildMenu.begin(war.table.get(builds));
    }
    if (marches && !controller.selected().length) controller.select(controller.ours()[0]);
    this.#open(place(war));
    if (!field.camera.shows(place(war), -60)) field.visit(place(war));
  }

  #showPanels() {
    if (!this.field.track.latest) return;
    const shows = {
      places: () => this.places.show(),
      ledger: this.ledger.show,
      army: () => (this.showArmy(), this.odds.show()),
    };
    shows[this.panes.open]?.();
    this.hints.show();
  }

  /** Shows a report. `afresh` if its alerts are all that the war has kept. */
  show(report, afresh) {
    const [view, { field, war }] = [this.#ofOneSide(report.view), this];
    this.#latest = report;
    war.update(view);
    Object.assign(field.conditions, war.sky);
    field.lookouts = view.war.lookouts.map(([x, y, sight]) => ({ x, y, sight }));
    field.track.fallen = field.track.fallen.filter(({ tick }) => tick > view.tick - FALLEN_SHOWN_FOR);
    const bodies = view.bodies.map((body) => ({ ...view.kinds[body.unit], ...body, company: true }));
    this.controller.show({ ...report, view: { ...view, bodies } });
    this.showBar();
    this.buildMenu.show();
    this.odds.onReport(report);
    const news = this.alerts.add(report.dispatches, afresh);
    for (const alert of news) this.minimap.ping(alert);
    // At full speed the village would fall before its alert could be read.
    if (!report.over && news.some(({ topic }) => topic === "village")) this.controls.setClock({ speed: 1 });
  }
}
