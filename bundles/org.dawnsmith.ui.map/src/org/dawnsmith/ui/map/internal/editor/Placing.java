package org.dawnsmith.ui.map.internal.editor;

import java.util.function.Consumer;
import org.dawnsmith.core.geometry.Vec3;
import org.dawnsmith.ui.map.internal.gizmo.Silhouette;

/**
 * Something that is about to be added, and follows the pointer until then.
 *
 * @param add saves it, given how far it is from where its silhouette stands
 */
public record Placing(String label, Silhouette silhouette, Consumer<Vec3> add) {}
