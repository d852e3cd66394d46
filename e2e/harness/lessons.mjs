// The coach's lessons in new rules.

/** Makes the worker's clock run so many times as fast, so that its lesson is short. */
export function hurryLessons(page, times) {
  return page.context().route('**/worker-boot.js', async (route) => {
    const clock = `const now = performance.now.bind(performance); performance.now = () => now() * ${times};`;
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}\n${clock}` });
  });
}
