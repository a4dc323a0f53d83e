function cookiesOf(response: Response): string {
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

/** Goes through next-auth's form as its browser client does. */
export async function signInOverHttp(
  url: string,
  password: string,
  headers: Record<string, string> = {},
): Promise<{ response: Response; cookie: string; csrfToken: string }> {
  const csrf = await fetch(`${url}/api/auth/csrf`, { headers });
  const { csrfToken } = (await csrf.json()) as { csrfToken: string };
  const response = await fetch(`${url}/api/auth/callback/credentials`, {
    method: "POST",
    headers: { ...headers, cookie: cookiesOf(csrf) },
    body: new URLSearchParams({ csrfToken, password, json: "true" }),
  });
  return { response, csrfToken, cookie: [cookiesOf(csrf), cookiesOf(response)].filter(Boolean).join("; ") };
}
