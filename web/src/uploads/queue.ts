import { useSyncExternalStore } from "react";

import { api, ApiError } from "../api/client";
import { noticeSignOut, recordChanged, refresh } from "../api/queries";
import { counted } from "../format/results";
import { keepPassword } from "../originals/usePicture";
import { createStore } from "../ui/store";
import { toast } from "../ui/Toasts";
import { dropReview } from "./review/useReview";
import { sendFile, TooSoon, type ImportOptions } from "./sendFile";
import { isUnderWay, type Job } from "./words";

/** A file that was dropped in this tab. */
export interface Dropped {
  key: number;
  file: File;
  options: ImportOptions;
  stage: "waiting" | "sending" | "reading" | "ended" | "refused";
  /** The share of its bytes that has gone. */
  sent: number;
  /** How often the server has told it to come back later. */
  waits: number;
  job?: Job;
  /** Why it was refused, or why its reading can't be followed just now. */
  error?: Error;
  sending: AbortController;
}

const AT_ONCE = 3;
const MOST_WAITS = 10;
const POLL_MS = 300;
const POLL_AFTER_FAULT_MS = 3000;
const queue = createStore<Dropped[]>([]);
let lastKey = 0;
let isFollowing = false;
let pauses = 0;
let shownIn = 0;

export function useDropped(): Dropped[] {
  return useSyncExternalStore(queue.subscribe, queue.get);
}

export function isSettled({ stage }: Dropped): boolean {
  return stage === "ended" || stage === "refused";
}

export function needsAttention({ stage, job }: Dropped): boolean {
  if (stage !== "ended" || !job) return stage === "refused";
  return job.status !== "complete" || job.warnings.length > 0;
}

/** Call it while the list is on screen. At other times, a toast says how the files ended. */
export function showList(): () => void {
  shownIn += 1;
  return () => void (shownIn -= 1);
}

export async function filesChanged(): Promise<void> {
  await Promise.all([recordChanged(), refresh("/api/imports", "/api/lab-uploads")]);
}

export function addFiles(files: File[], options: ImportOptions): void {
  const added = files.map((file) => ({ key: ++lastKey, file, options, ...unsent() }));
  queue.set([...queue.get(), ...added]);
  sendNext();
}

/** Sends it again, with the answer to what was asked. The failed try is forgotten. */
export async function retry(item: Dropped, answer: ImportOptions = {}): Promise<void> {
  await deleteJob(item);
  // Or the failed try would show for a moment among the earlier files.
  if (item.job) await refresh("/api/imports");
  change(item, { options: { ...item.options, ...answer }, ...unsent() });
  sendNext();
}

export async function cancel(item: Dropped): Promise<void> {
  item.sending.abort();
  await deleteJob(item);
  dismiss((each) => each.key === item.key);
  await filesChanged();
}

export function dismiss(which: (item: Dropped) => boolean): void {
  queue.set(queue.get().filter((item) => !which(item)));
}

/** After an upload is confirmed or removed, what the list says of it is no longer true. */
export function forget(id: string): void {
  dropReview(id);
  dismiss(({ job }) => job?.id === id || job?.uploadId === id);
}

export async function renew(item: Dropped): Promise<void> {
  if (!item.job) return;
  try {
    const job = await api.get<Job>(`/api/imports/${item.job.id}`);
    change(item, { job, error: undefined, stage: isUnderWay(job) ? "reading" : "ended" });
    if (!isUnderWay(job)) ended();
  } catch (error) {
    noticeSignOut(error as Error);
    if (isGone(error)) forget(item.job.id);
    else change(item, { error: error as Error });
  }
}

function unsent() {
  const sending = new AbortController();
  return {
    stage: "waiting",
    sent: 0,
    waits: 0,
    job: undefined,
    error: undefined,
    sending,
  } as const;
}

function isGone(error: unknown): boolean {
  return error instanceof ApiError && error.status === 404;
}

async function deleteJob({ job }: Dropped): Promise<void> {
  if (!job) return;
  await api.delete(`/api/imports/${job.id}`).catch((error: unknown) => {
    if (!isGone(error)) throw error;
  });
}

function at(...stages: Dropped["stage"][]): Dropped[] {
  return queue.get().filter(({ stage }) => stages.includes(stage));
}

function change({ key }: Dropped, changes: Partial<Dropped>): void {
  queue.set(queue.get().map((item) => (item.key === key ? { ...item, ...changes } : item)));
}

/** Or the rest of a large folder would be refused, file by file, within seconds. */
function pauseSending(seconds: number): void {
  pauses += 1;
  setTimeout(() => {
    pauses -= 1;
    sendNext();
  }, seconds * 1000);
}

function sendNext(): void {
  if (pauses) return;
  for (const item of at("waiting").slice(0, AT_ONCE - at("sending").length)) void send(item);
}

async function send(item: Dropped): Promise<void> {
  const { file, options, sending } = item;
  change(item, { stage: "sending" });
  try {
    const job = await sendFile(file, options, sending.signal, (sent) => change(item, { sent }));
    if (options.password) keepPassword(job.id, options.password);
    change(item, { stage: "reading", job });
    void follow();
  } catch (error) {
    if (error instanceof TooSoon && item.waits < MOST_WAITS) {
      change(item, { stage: "waiting", sent: 0, waits: item.waits + 1 });
      pauseSending(error.seconds);
      return;
    }
    noticeSignOut(error as Error);
    change(item, { stage: "refused", error: error as Error });
    if (!sending.signal.aborted) ended();
  }
  sendNext();
}

async function follow(): Promise<void> {
  if (isFollowing) return;
  isFollowing = true;
  while (at("reading").length) {
    const pause = at("reading")[0]?.error ? POLL_AFTER_FAULT_MS : POLL_MS;
    await new Promise((wake) => setTimeout(wake, pause));
    // A record's files are read in the order they came, so the later ones have no news.
    await Promise.all(at("reading").slice(0, AT_ONCE).map(renew));
  }
  isFollowing = false;
}

function ended(): void {
  void filesChanged();
  const items = queue.get();
  if (shownIn || !items.length || !items.every(isSettled)) return;
  const count = items.filter(needsAttention).length;
  toast(
    count
      ? `${counted(count, "file needs", "files need")} your attention, under Uploads.`
      : `${counted(items.length, "file has", "files have")} been read.`,
  );
}

addEventListener("beforeunload", (event) => {
  if (at("waiting", "sending").length) event.preventDefault();
});
