/**
 * OpenAI's SDK reads an error only from `{"error": {…}}`, and says "no body" of any other JSON. Gemini wraps that in a
 * list, and other servers put the message at the top.
 */
export async function withUsualErrorBody(response: Response): Promise<Response> {
  if (response.status < 400) return response;
  return new Response(usualBody(await response.text()), { status: response.status, headers: response.headers });
}

function usualBody(text: string): string {
  try {
    const [body] = [JSON.parse(text)].flat();
    if (typeof body.error === 'string') return JSON.stringify({ error: { message: body.error } });
    return JSON.stringify(body.error ? body : { error: body });
  } catch {
    return text;
  }
}
