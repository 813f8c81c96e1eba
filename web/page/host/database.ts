// The connection to IndexedDB, which a browser may close at any time.

import { type IDBPDatabase, openDB } from "idb";
import { causeOf, notify, withdraw } from "./state";

const TRIES = 3;
/** An opening that waits behind another tab's is told nothing, so only time shows it. */
const PATIENCE_MILLISECONDS = 4000;

let connection: IDBPDatabase | undefined;

/** Trying again would not help. */
export class Refused extends Error {}

function disconnect(): void {
  connection?.close();
  connection = undefined;
}

async function connect(): Promise<IDBPDatabase> {
  const blocked = () =>
    notify("blocked", "Another Grimling tab is holding your saved games. Close that tab to go on.");
  const timer = setTimeout(blocked, PATIENCE_MILLISECONDS);
  try {
    return await openDB("grimling", 1, {
      upgrade: (database) => void database.createObjectStore("held"),
      blocked,
      blocking: disconnect,
      terminated: disconnect,
    });
  } finally {
    clearTimeout(timer);
    withdraw("blocked");
  }
}

/** Tries again on a new connection, so `work` has to be one transaction. */
export async function withDatabase<T>(work: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  for (let tries = 1; ; tries++) {
    try {
      connection ??= await connect();
      return await work(connection);
    } catch (error) {
      disconnect();
      const refusal = error instanceof DOMException ? REFUSALS[error.name] : undefined;
      if (refusal) throw new Refused(refusal);
      if (tries === TRIES) throw new Error(`this browser's storage failed (${causeOf(error)})`);
    }
  }
}

const REFUSALS: Record<string, string> = {
  QuotaExceededError: "this browser's storage is full",
  SecurityError: "this browser forbids its storage",
  VersionError: "a newer Grimling has been played here; reload the page while online to update",
};
