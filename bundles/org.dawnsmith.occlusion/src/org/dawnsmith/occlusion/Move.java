package org.dawnsmith.occlusion;

import java.util.Optional;

/**
 * Geometry that has left the place where a tome was baked with it.
 *
 * @param to where it is now; empty if it was removed
 */
public record Move(Mesh from, Optional<Mesh> to) {}
