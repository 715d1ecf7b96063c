// Sends writes one at a time, in order. Each keeps its key until the server answers, so a retry never repeats it.

const TIMEOUT = 20_000;
const UPLOAD_TIMEOUT = 180_000;
const KEEPALIVE_LIMIT = 15_000;

const waiting = [];
let sending = false;
let failure = "";

function csrfToken() {
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
  return cookie?.[1] ?? document.querySelector("[name=csrfmiddlewaretoken]")?.value ?? "";
}

async function attempt({ url, method, body, key }) {
  const isUpload = body instanceof FormData;
  const response = await fetch(url, {
    method,
    body,
    headers: {
      Accept: "application/json",
      "Accept-Language": document.documentElement.lang,
      "Idempotency-Key": key,
      Prefer: "return=minimal",
      "X-CSRFToken": csrfToken(),
      ...(isUpload ? {} : { "Content-Type": "application/json" }),
    },
    // Lets a last autosave outlive its tab.
    keepalive: document.hidden && body.length < KEEPALIVE_LIMIT,
    signal: AbortSignal.timeout(isUpload ? UPLOAD_TIMEOUT : TIMEOUT),
  });
  const text = await response.text();
  const isJson = text && response.headers.get("Content-Type")?.includes("json");
  return { ok: response.ok, status: response.status, answer: isJson ? JSON.parse(text) : {} };
}

function showUnsent() {
  if (!failure) return swd6.emit("untoast", "unsent");
  swd6.emit("toast", {
    id: "unsent",
    text: `${failure} ${swd6.words.unsent.replace("{count}", waiting.length)}`,
    tone: "dark",
    pinned: true,
    actions: [[swd6.words.retry, flush], [swd6.words.discard, discard]],
  });
}

function discard() {
  // What is on its way cannot be called back.
  for (const write of waiting.splice(sending ? 1 : 0)) write.resolve({ ok: false, discarded: true, answer: {} });
  failure = "";
  showUnsent();
  swd6.emit("refresh");
}

async function flush() {
  if (sending) return;
  sending = true;
  while (waiting.length) {
    const outcome = await attempt(waiting[0]).catch(() => null);
    failure = !outcome ? swd6.words.unreachable : outcome.status >= 500 ? swd6.words.broken : "";
    showUnsent();
    if (failure) {
      for (const write of waiting) write.onStall?.();
      break;
    }
    waiting.shift().resolve(outcome);
  }
  sending = false;
}

// Resolves to {ok, status, answer} once the server has answered, however many retries that takes.
swd6.send = ({ url, method = "POST", body = {}, onStall }) =>
  new Promise((resolve) => {
    const frozen = body instanceof FormData ? body : JSON.stringify(body);
    waiting.push({ url, method, body: frozen, key: swd6.randomId(), onStall, resolve });
    showUnsent();
    flush();
  });

swd6.listen("retry", flush);
addEventListener("online", flush);
addEventListener("beforeunload", (event) => waiting.length && event.preventDefault());
