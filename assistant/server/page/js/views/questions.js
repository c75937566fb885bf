// The card of an open question: whom and what it is about, and the answers that this seat may give.

import { h } from "../dom.js";
import { store, updateStore } from "../store.js";
import { sendCommand } from "../websocket.js";
import {
  capitalize,
  createSubmitHandler,
  renderButton,
  renderCommandButton,
  renderHiddenText,
} from "./components.js";
import { renderDie, renderRollSummary } from "./dice.js";

const MAX_KEYPAD_FACES = 20;
const MAX_KEYPAD_NUMBERS = 7;

/** Return the card of `question`, an element of `store.state.questions`. */
export function renderQuestion(question) {
  const { id, text, parked, optional, kind, droppable } = question;
  const renderControls = {
    choice: renderChoices,
    dice: renderDiceInput,
    number: renderNumberInput,
    text: renderTextInput,
  }[kind];
  const roll = findRoll(question);
  return h(
    "article.prompt.question",
    {
      key: `${id} ${text}`,
      "data-switch-group": text,
      class: optional ? "offer" : parked && "parked",
    },
    h(
      "div.row.spread",
      h("p.eyebrow", describeContext(question)),
      droppable &&
        renderCommandButton(
          "quiet small",
          { type: "drop", question: id },
          optional ? "Skip" : "Drop",
          renderHiddenText(` the question: ${text}`),
        ),
    ),
    roll && renderRollSummary(roll),
    h("h2", text),
    renderControls(question),
  );
}

/** Return a line such as "Still open for the GM · Hob's Melee · Quill". */
function describeContext({ who, actor, move, subject, parked, optional }) {
  const kind = optional ? "Optional" : parked ? "Still open" : "Question";
  const isForOther = who && who !== store.caller.seat;
  const heading = isForOther ? `${kind} for ${who === "GM" ? "the GM" : who}` : kind;
  const otherActor = ![who, store.caller.seat].includes(actor) && actor;
  const action = otherActor && move ? `${otherActor}'s ${move}` : move || otherActor;
  const otherSubject = ![who, actor].includes(subject) && subject;
  return [heading, action, otherSubject].filter(Boolean).join(" · ");
}

function findRoll({ rolled, actor, turn }) {
  const isMatch = (entry) => entry.turn <= turn && !entry.undone && entry.reply.roll?.who === actor;
  return rolled && actor && store.log.findLast(isMatch)?.reply.roll;
}

/** Send `answer`, which has one of the fields `options`, `number`, `dice` and `text`. */
function sendAnswer({ id, text, options }, answer) {
  const words = answer.options?.map((number) => options[number - 1]) ?? Object.values(answer).flat();
  const label = `${text} ${capitalize(words.join(", ")) || "None"}`;
  return sendCommand({ type: "answer", question: id, ...answer }, label);
}

function renderChoices(question) {
  const { id, options, barred, withheld, repeats, fewest: minimum, most } = question;
  const maximum = question.kind === "choice" ? most : 1;
  const key = `${id} ${options}`;
  const selected = store.selections[key] ?? [];
  // A tap selects an option, or selects it again if that is allowed. Otherwise it deselects it.
  const toggleOption = (number) => {
    const shouldAdd = !selected.includes(number) || (repeats && selected.length < maximum);
    const numbers = shouldAdd ? [...selected, number] : selected.filter((n) => n !== number);
    updateStore({ selections: { ...store.selections, [key]: numbers } });
  };
  const renderOption = (label, index) => {
    const number = index + 1;
    const count = selected.filter((other) => other === number).length;
    const onclick = () =>
      maximum > 1 ? toggleOption(number) : sendAnswer(question, { options: [number] });
    return (
      !withheld.includes(number) &&
      h(
        "button.option",
        {
          onclick,
          disabled: barred.includes(number),
          "aria-pressed": maximum > 1 ? count > 0 : null,
        },
        h("span.number", number),
        " ",
        h("span", capitalize(label), count > 1 && ` × ${count}`),
      )
    );
  };
  const expectedCount = minimum === maximum ? maximum : `${minimum} to ${maximum}`;
  return h(
    "div.answers",
    { "data-switch-repeat": maximum > 1 },
    h("div.options", options.map(renderOption)),
    (maximum > 1 || (minimum === 0 && question.kind === "choice")) &&
      h(
        "button.primary.confirm",
        {
          onclick: () => sendAnswer(question, { options: selected }),
          disabled: selected.length < minimum || selected.length > maximum,
        },
        maximum > 1 ? `Confirm: ${selected.length} picked of ${expectedCount}` : "None",
      ),
  );
}

const ANSWER_PARSERS = {
  dice: (text) => text.match(/\d+/g).map(Number),
  number: Number,
  text: String,
};

function renderAnswerForm(question, label, attributes, ...shortcuts) {
  return h(
    "form.stack",
    {
      onsubmit: createSubmitHandler(({ answer }) =>
        sendAnswer(question, { [question.kind]: ANSWER_PARSERS[question.kind](answer) }),
      ),
      "data-switch-repeat": question.kind === "dice",
    },
    shortcuts,
    h(
      "div.row",
      h(
        "label.field",
        renderHiddenText(label),
        h("input", {
          name: "answer",
          placeholder: label,
          required: true,
          autocomplete: "off",
          ...attributes,
        }),
      ),
      h("button.primary", "Answer"),
    ),
  );
}

function renderDiceInput(question) {
  const createAppendHandler =
    (face) =>
    ({ currentTarget: { form } }) => {
      form.answer.value = [form.answer.value, face].filter(Boolean).join(", ");
    };
  const sides = Math.min(Math.max(...question.sides), MAX_KEYPAD_FACES);
  const faces = Array.from({ length: sides }, (_, index) => index + 1);
  return renderAnswerForm(
    question,
    "Your dice",
    { pattern: "\\D*\\d.*", title: "The number on each die" },
    h(
      "div.row.keypad",
      faces.map((face) => renderButton("", createAppendHandler(face), renderDie(face, sides))),
    ),
  );
}

/** Return a button for each legal number or, if there are too many, a field. */
function renderNumberInput(question) {
  const { fewest: minimum, most: maximum } = question;
  const length = maximum - minimum + 1;
  if (length > MAX_KEYPAD_NUMBERS) {
    const attributes = {
      inputmode: minimum < 0 ? null : "numeric",
      pattern: minimum < 0 ? "[+\\-]?[0-9]+" : "[0-9]+",
      title: "A whole number",
      "data-numeric": true,
    };
    return renderAnswerForm(question, "A number", attributes);
  }
  const getLabel = (number) =>
    minimum === 0 && maximum === 1 ? ["No", "Yes"][number] : number || "None";
  return h(
    "div.row.keypad",
    Array.from({ length }, (_, index) => minimum + index).map((number) =>
      renderButton("", () => sendAnswer(question, { number }), getLabel(number)),
    ),
  );
}

const renderTextInput = (question) =>
  renderAnswerForm(
    question,
    "Your answer",
    {},
    question.options.length > 0 && renderChoices(question),
  );
