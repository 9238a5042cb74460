// What the system does with an event before the program does: the silkscreen, and the keys that are its own.
import { Event, PenUpEvent } from "../../../generated/structures";
import { SCREEN_SIZE } from "../../../protocol";
import { pen } from "../../kernel/input";
import { spend } from "../../kernel/task";
import { Character } from "../characters";
import { characterOf, events, isCommand } from "./events";
import { EvtProcessSoftKeyStroke } from "./graffiti";
import { Kind } from "./kinds";

const HANDLING_CYCLES = 1000;
/** In place of a page of the keyboard. */
export const LETTER_PAGE = 0;
const DIGIT_PAGE = 1;

class SystemDialogs {
  /** These are handed in, since a dialog's own loop handles events here and in forms. */
  openHelp: (id: i32) => void = (_id: i32): void => {};
  openGraffitiHelp: () => void = (): void => {};
  showAlarms: (mayShow: bool) => bool = (_mayShow: bool): bool => false;
  openKeyboard: (page: i32) => void = (_page: i32): void => {};
}

export const systemDialogs = new SystemDialogs();

/** Calculator, Find and the four buttons would start applications that are not here, and so do nothing. */
export function SysHandleEvent(event: Event): bool {
  const kind = event.kind;
  spend(HANDLING_CYCLES);
  if (kind === Kind.PenUp) {
    const stroke = PenUpEvent.at(event.address);
    if (stroke.start.y >= SCREEN_SIZE) EvtProcessSoftKeyStroke(stroke.start, stroke.end);
    return stroke.start.y >= SCREEN_SIZE;
  }
  if (kind === Kind.PenDown || kind === Kind.PenMove) return pen.startY >= SCREEN_SIZE;
  if (kind !== Kind.Key || !isCommand(event)) return false;
  const character = characterOf(event);
  if (character === Character.Launch) events.isStopping = true;
  else if (character === Character.Alarm) systemDialogs.showAlarms(true);
  else if (character === Character.Keyboard || character === Character.LetterKeyboard)
    systemDialogs.openKeyboard(LETTER_PAGE);
  else if (character === Character.DigitKeyboard) systemDialogs.openKeyboard(DIGIT_PAGE);
  else
    return (
      character === Character.Find ||
      character === Character.Calculator ||
      (character >= Character.App1 && character <= Character.LastButton)
    );
  return true;
}
