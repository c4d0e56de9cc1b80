// Talks to the server. What takes any time is a job, whose news comes bit by bit.

export const GONE = "The analyser cannot be reached. Start it again, and open the address that it prints. Your text is kept.";

export async function call(address, body = {}) {
  const isFile = body instanceof Blob;
  const headers = isFile ? {} : {"content-type": "application/json"};
  const response = await fetch(address, {method: "POST", headers, body: isFile ? body : JSON.stringify(body)})
    .catch(() => null);
  if (!response || response.status === 403) throw new Error(GONE);
  if (!response.ok) throw new Error(`The analyser could not take that: ${await response.text()}`);
  const answer = await response.json();
  if (answer.error && !answer.id) throw new Error(answer.error);
  return answer;
}

/** Hands each piece of news to `hear`, until the job is over or `hear` returns false. Returns the last. */
export async function follow(news, hear = () => {}) {
  while (hear(news) !== false && !news.over) news = await call(`jobs/${news.id}?version=${news.version}`);
  return news;
}

/** The outcome of a job that has nothing to show on the way. */
export async function outcome(address, body) {
  const news = await follow(await call(address, body));
  if (news.state !== "done") throw new Error(news.error ?? "That was stopped.");
  return news;
}

export const stop = id => call(`jobs/${id}/stop`);

/** Follows only the latest of its jobs. A failure to reach the server is news like any other. */
export class Latest {
  count = 0;

  async begin(address, body, hear) {
    const mine = ++this.count;
    try {
      return await follow(await call(address, body), news => mine === this.count && hear(this.news = news));
    } catch (error) {
      if (mine === this.count) hear(this.news = {state: "failed", over: true, error: error.message});
    }
  }

  drop() {
    this.count++;
  }
}
