package org.dawnsmith.compiler;

import org.dawnsmith.model.ConfigBinding;
import org.dawnsmith.model.Fingerprint;

/**
 * Where a config binding's value lies in the resource as it is shipped.
 *
 * @param resource of the compiled resource
 * @param rowOffset the copied property row, or the binding row of a comparison
 * @param valueOffset the private value that the loader overwrites
 */
public record BoundSite(
    ConfigBinding binding, Fingerprint resource, int rowOffset, int valueOffset) {}
