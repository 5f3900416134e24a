// Each correction fetches the preview again. It is morphed in around whatever the player is doing.

Idiomorph.defaults.ignoreActiveValue = true;
// A fold stays as the player left it.
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (attribute) => attribute !== "open";
