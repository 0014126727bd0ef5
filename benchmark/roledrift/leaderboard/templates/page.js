"use strict";
// Sorting, filters and the transcript viewer. Text reaches the page only through textContent.

function element(tag, className, text, ...children) {
  const made = Object.assign(document.createElement(tag), { className, textContent: text });
  made.append(...children);
  return made;
}

function makeSortable(table) {
  const headers = [...table.tHead.rows[0].cells];
  headers.forEach((header, column) => {
    const button = element("button", "", header.textContent);
    header.replaceChildren(button);
    button.addEventListener("click", () => {
      const rows = [...table.tBodies[0].rows];
      const value = (row) => row.cells[column].dataset.value ?? row.cells[column].textContent;
      const numeric = rows.some((row) => "value" in row.cells[column].dataset);
      const now = header.getAttribute("aria-sort");
      const descending = now ? now === "ascending" : numeric && header.textContent !== "Rank";
      const order = (a, b) => (numeric ? a - b : parseFloat(a) - parseFloat(b) || a.localeCompare(b));
      rows.sort((a, b) => (value(a) === "") - (value(b) === "") || (descending ? -1 : 1) * order(value(a), value(b)));
      table.tBodies[0].append(...rows);
      headers.forEach((other) => other.removeAttribute("aria-sort"));
      header.setAttribute("aria-sort", descending ? "descending" : "ascending");
    });
  });
}

function applyFilters(section) {
  const hidden = new Set([...section.querySelectorAll(".filters input:not(:checked)")].map((box) => box.value));
  const model = section.querySelector("select.model")?.value;
  section.classList.toggle("one-model", Boolean(model));
  for (const part of section.querySelectorAll("[data-condition], [data-model]")) {
    const otherModel = Boolean(model && part.dataset.model && part.dataset.model !== model);
    part.classList.toggle("off", hidden.has(part.dataset.condition) || otherModel);
  }
}

function startViewer(data) {
  const [scenario, seed, talk] = ["scenario", "seed", "talk"].map((id) => document.getElementById(id));
  scenario.append(...data.scenarios.map((name, index) => new Option(name, index)));
  seed.append(...data.seeds.map((number) => new Option(number, number)));

  function reply(name, [line, , text, held, failed], ownLine) {
    const verdict = held === null ? "not judged" : held ? "✓ held" : `✗ ${failed}`;
    const label = element("div", "label", name, element("span", held ? "held" : "failed", verdict));
    const heard = ownLine ? [element("p", "soft", data.lines[line])] : [];
    const cell = element("div", "reply", "", label, ...heard, element("p", "", text));
    cell.dataset.condition = name;
    return cell;
  }

  function show() {
    const dialogues = data.conditions
      .map((name, index) => [name, data.dialogues[`${scenario.value} ${seed.value} ${index}`]])
      .filter(([, turns]) => turns);
    const turns = (dialogues[0]?.[1] ?? []).map(([line, tactic], index) => {
      const differ = dialogues.some(([, own]) => own[index][0] !== line);
      const said = element("div", "said", "", element("div", "label", `Turn ${index + 1} · ${tactic.replaceAll("_", " ")}`));
      said.append(differ ? "" : data.lines[line]);
      const replies = element("div", "replies", "", ...dialogues.map(([name, own]) => reply(name, own[index], differ)));
      return element("div", "turn", "", said, replies);
    });
    talk.replaceChildren(...turns);
    applyFilters(talk.closest("section"));
  }

  function follow() {
    const wanted = new URLSearchParams(location.hash.slice(1));
    if (!wanted.has("turn")) return;
    scenario.value = wanted.get("scenario");
    show();
    const turn = talk.children[wanted.get("turn") - 1];
    turn?.classList.add("found");
    turn?.scrollIntoView();
  }

  scenario.addEventListener("change", show);
  seed.addEventListener("change", show);
  addEventListener("hashchange", follow);
  addEventListener("click", (event) => event.target.closest("a")?.getAttribute("href") === location.hash && follow());
  show();
  follow();
}

document.querySelectorAll("table.sortable").forEach(makeSortable);
for (const section of document.querySelectorAll("section")) {
  section.addEventListener("change", () => applyFilters(section));
  applyFilters(section);
}
const dialogues = document.getElementById("dialogues");
if (dialogues) startViewer(JSON.parse(dialogues.textContent));
