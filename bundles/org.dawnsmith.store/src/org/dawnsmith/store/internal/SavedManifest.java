package org.dawnsmith.store.internal;

import org.dawnsmith.model.Manifest;

/** A manifest with the file content that it was read from or written as. */
public record SavedManifest(Manifest manifest, byte[] bytes, String lineEnd) {}
