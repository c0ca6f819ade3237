package org.dawnsmith.model;

import org.dawnsmith.packages.Tag;

/**
 * New bytes for an installed tag, stored as a delta against the original.
 *
 * @param packageName the package file that was current when the change was saved
 * @param deltaPath relative to the project folder
 */
public record Change(
    Tag tag, String packageName, Fingerprint original, Fingerprint result, String deltaPath) {}
