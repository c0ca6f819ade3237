package org.dawnsmith.store.internal;

import org.dawnsmith.model.Manifest;

/**
 * A manifest with the file content that it was read from or written as.
 *
 * @param text of the last manifest that was written, if any, with this file's line end
 */
public record SavedManifest(
    Manifest manifest, byte[] bytes, ManifestText text, SavedSupplement supplement) {}
