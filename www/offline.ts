import { button, h } from '../bindings/board/element.js';
import { notify } from './notice.js';

/**
 * Keeps the page's files for use offline. A new version downloads whole in the background, and takes over
 * on request or at the next visit, so the files of two versions never meet.
 */
export async function workOffline(): Promise<void> {
  if (!('serviceWorker' in navigator)) return;
  const { serviceWorker } = navigator;
  const registration = await serviceWorker.register('service-worker.js');
  let isServed = serviceWorker.controller !== null;
  serviceWorker.oncontrollerchange = () => {
    if (isServed) location.reload();
    isServed = true;
  };
  const takeOver = () => registration.waiting?.postMessage('take over');
  const offerOnceInstalled = () =>
    registration.installing?.addEventListener('statechange', () => {
      if (isServed && registration.waiting) notify(h('p', {}, 'A new version of Inkling is ready. ', button('Use it now', takeOver)));
    });
  registration.onupdatefound = offerOnceInstalled;
  offerOnceInstalled();
  takeOver();
}
