import { ApiError, recordHeader, refusalOf, unreachable } from "../api/client";
import { queries, SESSION } from "../api/queries";
import type { Schema } from "../api/types";
import type { Job } from "./words";

export type ImportOptions = Record<string, string>;

const MEGABYTE = 1024 * 1024;

/** The server stored nothing, and said when to come back. */
export class TooSoon extends ApiError {
  constructor(
    { message, code, status }: ApiError,
    readonly seconds: number,
  ) {
    super(message, code, status);
  }
}

function refusalIn(request: XMLHttpRequest): ApiError {
  const refusal = refusalOf(request.status, request.responseText);
  const seconds = Number(request.getResponseHeader("Retry-After"));
  const passes = ["rate_limited", "overloaded"].includes(refusal.code) && seconds > 0;
  return passes ? new TooSoon(refusal, seconds) : refusal;
}

/** Only XMLHttpRequest tells how much has gone. The browser streams the file from its disk. */
export function sendFile(
  file: File,
  options: ImportOptions,
  signal: AbortSignal,
  onProgress: (share: number) => void,
): Promise<Job> {
  const most = queries.getQueryData<Schema<"BrowserSession">>([SESSION])?.maxUploadMb;
  if (most && file.size > most * MEGABYTE) {
    const message = `It is over this server's limit of ${most.toLocaleString("en")} MB. Split it, or ask whoever runs the server to raise the limit.`;
    return Promise.reject(new ApiError(message, "too_large", 413));
  }
  const form = new FormData();
  for (const [name, value] of Object.entries(options)) form.append(name, value);
  form.append("file", file);
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/api/imports");
    for (const [name, value] of Object.entries(recordHeader())) {
      request.setRequestHeader(name, value);
    }
    request.upload.onprogress = ({ loaded, total }) => onProgress(total ? loaded / total : 0);
    request.onload = () => {
      if (request.status === 202) resolve(JSON.parse(request.responseText) as Job);
      else reject(refusalIn(request));
    };
    request.onerror = request.onabort = () => reject(unreachable());
    signal.addEventListener("abort", () => request.abort());
    request.send(form);
  });
}
