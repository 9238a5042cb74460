import { isSolversMemory } from "./dice/solver/chances";

export { chanceWord, loadDie, loadedDiceCount, seedDice, setChanceWord } from "./apps/common/chance";
export {
  choiceInPlay,
  gameIdWord,
  pointsOfKeep,
  reportGame,
  ruleInPlay,
  seatPlayer,
  setHouseRules,
  setPreference,
  skipNameEntry,
  switchTo,
} from "./apps/games";
export { activeApp, boot, restore, saltIds, setOffers, setTerms } from "./apps/handheld";
export {
  endReplay,
  joinMatch,
  layTable,
  ownMove,
  ownSeats,
  queueRoll,
  replayDice,
  replayedPhase,
  replayedSeat,
  replayMove,
  reportRecord,
  rollsToShow,
} from "./apps/records";
export { reportSpeech } from "./apps/sam5000/app";
export { spellNumber, vocabulary } from "./apps/sam5000/utterance";
export {
  studyBadRollChance,
  studyChance,
  studyGames,
  studyMeanTurn,
  studyRules,
  studySolve,
  studyWins,
} from "./apps/study";
export { hasBegunSolving } from "./dice/solver/chances";
export * from "./os/exports";
export { showFatalAlert } from "./os/fatal-alert";
export { beginSpeech, nextSpeechBlock } from "./voice/synthesizer";

/** This file starts last, so all else has been allocated. */
const heapEnd = heap.alloc(0);

/** Most memory is spare: unless a solve has begun, a host that reuses the core need not clear it. */
export function isSpare(start: usize, end: usize): bool {
  return start >= heapEnd || isSolversMemory(start, end);
}
