/**
 * A saved project as a read-only EMF model, for views to bind to. {@link
 * org.dawnsmith.model.emf.ProjectNode} is its root.
 *
 * <ul>
 *   <li>It follows every saved change, undo and outside change, on the UI thread. Other threads use
 *       the immutable {@link org.dawnsmith.model.Manifest}.
 *   <li>A node lives as long as what it stands for, and its lists are live. A node that has left
 *       the project keeps its last values and has no container.
 *   <li>A node notifies its adapters of each value that changes. The root's revision changes last:
 *       a view of many nodes needs only one adapter, on the root.
 *   <li>Setting a value, changing a list and moving a node elsewhere throw {@link
 *       UnsupportedOperationException}. A project is changed by an operation.
 * </ul>
 *
 * <p>Do not implement these interfaces. Features may be added, which renumbers the feature ids, so
 * compare features with {@code ProjectPackage.Literals}.
 */
@NonNullByDefault({})
package org.dawnsmith.model.emf;

import org.eclipse.jdt.annotation.NonNullByDefault;
