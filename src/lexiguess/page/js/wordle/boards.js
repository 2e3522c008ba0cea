// One board or several, drawn from rows of { guess, feedback }. The feedback of several boards is comma-separated.

import { iconButton } from "../components/controls.js";
import { rowInWords, tile, tileMeaning } from "../components/tiles.js";
import { arrowKeys, h, keepFocus, range } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { directionOf } from "../core/letters.js";
import { allGreen, solvingRow } from "./rows.js";

const LONG_WORD = 8;

/** Show, faintly, the letter that the game gives in the first tile of the row being typed. */
export const showFirstLetter = (element, letter) => element.style.setProperty("--first", JSON.stringify(letter ?? ""));

/** A whole row in words, for a screen reader. */
export function describeRow({ guess, feedback }, setup) {
  const parts = feedback.split(",");
  if (parts.length === 1) return rowInWords(guess, feedback, setup);
  return parts
    .flatMap((part, board) => (part ? `${t("wordle.board", { number: board + 1 })}. ${rowInWords(guess, part, setup)}` : []))
    .join(". ");
}

/**
 * Boards for a setup. With `onTile(row, board, place)` the tiles of each whole word are buttons; with `onEdit(row)`
 * each row of a single board has an edit button; `onType()` hears a tap on the row being typed. With
 * `onSolve(board)`, each of several boards has a button which says that the newest word is its answer.
 */
export function boards(setup, { onTile, onEdit, onType, onSolve } = {}) {
  const { length, boards: count } = setup;
  const several = count > 1;
  const classes = [
    several && "several",
    count > 2 && "many",
    length >= LONG_WORD && "long",
    onEdit && "editable",
  ].filter(Boolean);
  const grids = range(0, count - 1).map((board) => {
    const label = several ? t("wordle.board", { number: board + 1 }) : t("wordle.the_board");
    const title = several && h("span");
    const solve =
      several &&
      onSolve &&
      iconButton("check", t("wordle.solves_board", { number: board + 1 }), () => onSolve(board), {
        onmousedown: keepFocus,
      });
    const head = several && h("div.board-title", {}, title, solve);
    return { label, title, solve, drawn: [], element: h("div.board", { role: "group", "aria-label": label }, head) };
  });
  const element = h(
    "div.boards",
    { class: classes.join(" "), "--length": length, "data-count": count },
    grids.map((grid) => grid.element),
  );
  const tabStop = arrowKeys(element, ".row, .board-title");

  function drawRow({ letters, colours, greens, current, conflict, doubts }, index, board) {
    const name = t("wordle.row", { number: index + 1 });
    const tappable = onTile && letters.length === length && (colours !== "" || greens !== "");
    const drawTile = (place) => {
      const [letter, colour] = [letters[place], colours[place] ?? (greens[place] === "G" ? "G" : undefined)];
      const inDoubt = doubts.filter(({ column }) => column === place).map(({ what }) => t(`screenshot.unsure.${what}`));
      const button = tappable && {
        tag: "button",
        type: "button",
        "aria-label": [letter, tileMeaning(letters.join(""), colours || greens, place, setup), ...inDoubt].join(", "),
        "data-focus": `${board}:${index}:${place}`,
        "data-tap": `${board}:${index}:${place}`,
        onmousedown: keepFocus,
        onclick: () => onTile(index, board, place),
      };
      const drawn = tile(letter, colour, { "--place": place, ...button });
      drawn.classList.toggle("unsure", inDoubt.length > 0);
      drawn.classList.toggle("next", current && place === letters.length);
      drawn.classList.toggle("typed", current && place === letters.length - 1);
      return drawn;
    };
    const blank = !letters.length && !colours;
    const inWords = `${name}. ${rowInWords(letters.join(""), colours, setup)}`;
    const role =
      tappable || (onEdit && !current && letters.length)
        ? { role: "group", "aria-label": name }
        : { role: "img", "aria-label": inWords };
    const states = Object.entries({ current, conflict, blank, empty: blank && !current, won: allGreen(colours) });
    const editable = onEdit && !several && !current && letters.length > 0;
    return h(
      "div.row",
      {
        ...(blank ? { "aria-hidden": true } : role),
        class: states.flatMap(([state, on]) => (on ? state : [])).join(" "),
        dir: directionOf(setup),
        onclick: current && !tappable && onType,
      },
      range(0, length - 1).map(drawTile),
      editable &&
        iconButton("edit", t("wordle.edit_row", { number: index + 1 }), () => onEdit(index), {
          "data-focus": `edit:${index}`,
        }),
    );
  }

  /** What one board shows: the rows up to the one that solved it, the row being typed, and the turns to come. */
  function plan(board, { rows, draft, draftColours = "", turns = 0, conflicts = [], conflictBoard = 1, unsure = [] }) {
    const solvedAt = several ? solvingRow(rows, board) : -1;
    const waitingRow = rows.findIndex((row) => !row.guess);
    const typedRow = draft && (waitingRow < 0 ? rows.length : waitingRow);
    const shown = solvedAt < 0 ? Math.max(rows.length, draft ? typedRow + 1 : 0) : solvedAt + 1;
    return range(0, Math.max(shown, turns) - 1).map((index) => {
      const row = index < shown ? rows[index] : undefined;
      const current = index < shown && index === typedRow;
      const letters = current ? draft : [...(row?.guess ?? "")];
      return {
        letters,
        colours: row?.feedback.split(",")[board] ?? "",
        greens: (current && draftColours.split(",")[board]) || "",
        current,
        conflict: board + 1 === conflictBoard && conflicts.includes(index + 1),
        doubts: unsure
          .filter((tile) => letters.length > 0 && tile.row === index && (tile.board ?? board) === board)
          .map((tile) => ({ column: tile.column, what: tile.board === null ? "letter" : "colour" })),
      };
    });
  }

  /** Redraw only the rows that changed, so that the others keep their animation and their focus. */
  function update(state) {
    element.style.setProperty("--rows", Math.max(state.turns ?? 0, state.rows.length + (state.draft ? 1 : 0)));
    const focus = element.contains(document.activeElement) && document.activeElement.dataset.focus;
    grids.forEach((grid, board) => {
      const rows = plan(board, state);
      grid.drawn.splice(rows.length).forEach((old) => old.element.remove());
      rows.forEach((row, index) => {
        const [old, signature] = [grid.drawn[index], JSON.stringify(row)];
        if (old?.signature === signature) return;
        grid.drawn[index] = { signature, element: drawRow(row, index, board) };
        old ? old.element.replaceWith(grid.drawn[index].element) : grid.element.append(grid.drawn[index].element);
      });
      const solved = solvingRow(state.rows, board) >= 0;
      grid.element.classList.toggle("solved", solved);
      if (grid.solve) grid.solve.disabled = solved || !state.canSolve;
      if (several)
        grid.title.textContent = [grid.label, solved ? t("wordle.solved") : state.captions?.[board]]
          .filter(Boolean)
          .join(" · ");
    });
    const heir = focus && element.querySelector(`[data-focus="${focus}"]`);
    if (heir) heir.focus({ preventScroll: true });
    else tabStop([...grids[0].element.querySelectorAll("button.tile:first-child")].at(-1));
  }

  function animate(rows, name) {
    for (const row of rows) {
      row.classList.remove(name);
      // Reading the layout lets the same animation start again.
      void row.offsetWidth;
      row.classList.add(name);
    }
  }

  return {
    element,
    update,
    reveal: (index) =>
      animate(
        grids.flatMap((grid) => grid.drawn[index]?.element ?? []),
        "revealed",
      ),
    refuse: () => animate(element.querySelectorAll(".current"), "refused"),
    /** Scroll `advice` into view, as far as that leaves a lone board's newest clue and current row in view too. */
    showAbove(advice) {
      advice.scrollIntoView({ block: "nearest" });
      // The rows being typed on many boards can be a screen or more away from the advice.
      if (several) return;
      const newest = element.querySelector(".current")?.previousElementSibling;
      if (newest && !advice.matches(".coach")) newest.scrollIntoView({ block: "nearest" });
      this.showCurrent();
    },
    /** Scroll to the row being typed, unless some board already shows it; `withMargin` always clears the first one's scroll margin. */
    showCurrent({ withMargin = false } = {}) {
      const rows = [...element.querySelectorAll(".current")];
      const inSight = (row) => {
        const { left, top, bottom, width } = row.getBoundingClientRect();
        return [top + 1, bottom - 1].every((y) => row.contains(document.elementFromPoint(left + width / 2, y)));
      };
      if (withMargin || !rows.some(inSight)) rows[0]?.scrollIntoView({ block: "nearest" });
    },
  };
}
