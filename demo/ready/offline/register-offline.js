// Installs the offline page. Add this line to your own pages, in whichever folder they are:
//   <script type="module" src="/register-offline.js"></script>
// The worker is looked for beside this file, and covers that folder and all below it.
export const registration = navigator.serviceWorker?.register(new URL('service-worker.js', import.meta.url));
