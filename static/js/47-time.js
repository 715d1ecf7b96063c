// Words each <time datetime> as "2 min ago", or with `data-absolute` as a date in the reader's time zone.

const MINUTE = 60_000;
const UNITS = [["day", 24 * 60 * MINUTE], ["hour", 60 * MINUTE], ["minute", MINUTE]];
const LONGEST_RELATIVE = 7 * 24 * 60 * MINUTE;

const { lang } = document.documentElement;
const relative = new Intl.RelativeTimeFormat(lang, { style: "short" });
const day = new Intl.DateTimeFormat(lang, { dateStyle: "medium" });
const moment = new Intl.DateTimeFormat(lang, { dateStyle: "medium", timeStyle: "short" });

function wording(date) {
  const offset = date - Date.now();
  if (Math.abs(offset) >= LONGEST_RELATIVE) return day.format(date);
  const [unit, length] = UNITS.find(([, size]) => Math.abs(offset) >= size) ?? [];
  return unit ? relative.format(Math.trunc(offset / length), unit) : swd6.words.justNow;
}

function draw() {
  for (const time of swd6.all("time[datetime*=T]")) {
    const date = new Date(time.dateTime);
    if (Number.isNaN(date.getTime())) continue;
    const text = "absolute" in time.dataset ? moment.format(date) : wording(date);
    if (time.textContent !== text) time.textContent = text;
    time.title = moment.format(date);
  }
}

swd6.listen("rendered", draw);
setInterval(draw, MINUTE / 2);
