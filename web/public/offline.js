// This runs only on the offline page, which gives way to the real one once the site answers.
async function returnIfUp() {
  const response = await fetch('/api/health').catch(() => undefined);
  if (response?.ok) location.reload();
}

addEventListener('online', () => void returnIfUp());
setInterval(() => void returnIfUp(), 5000);
