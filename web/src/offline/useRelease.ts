import { useEffect, useState } from "preact/hooks";

/** Installs the page for use offline. Once a new release is ready, it gives the way to it. */
export function useRelease() {
  const [waiting, setWaiting] = useState<ServiceWorker | null>(null);
  useEffect(() => {
    if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
    const workers = navigator.serviceWorker;
    let isControlled = workers.controller !== null;
    workers.addEventListener("controllerchange", () => {
      if (isControlled) location.reload();
      isControlled = true;
    });
    const install = async () => {
      const registration = await workers.register("./service-worker.js");
      const look = () => setWaiting(workers.controller && registration.waiting);
      const watch = () => registration.installing?.addEventListener("statechange", look);
      registration.addEventListener("updatefound", watch);
      watch();
      look();
    };
    // A private window may refuse, and the page then simply needs its connection.
    install().catch(() => undefined);
  }, []);
  return waiting && (() => waiting.postMessage("take over"));
}
