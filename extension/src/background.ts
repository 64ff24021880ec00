/** Opens the panel beside the tab whose button was clicked. That click is also what grants access to the tab. */

chrome.action.onClicked.addListener(({ id: tabId }) => {
  if (tabId === undefined) return;
  // Not awaited: a panel may open only while the click is being handled.
  void chrome.sidePanel.setOptions({ tabId, path: `panel.html?tab=${tabId}` });
  void chrome.sidePanel.open({ tabId });
});

// The API key is kept from the script that runs inside pages.
chrome.runtime.onInstalled.addListener(() => chrome.storage.local.setAccessLevel({ accessLevel: "TRUSTED_CONTEXTS" }));
