package org.dawnsmith.ui.internal.document;

import java.util.AbstractList;
import java.util.RandomAccess;
import org.dawnsmith.scene.internal.world.Scene;
import org.eclipse.jdt.annotation.NonNullByDefault;

/**
 * The numbers of some objects as a list, in which one of half a million is found without boxing the
 * rest.
 */
@NonNullByDefault({})
public final class ObjectList extends AbstractList<Integer> implements RandomAccess {
  private final int[] objects;

  public ObjectList(int[] objects) {
    this.objects = objects;
  }

  @Override
  public Integer get(int index) {
    return objects[index];
  }

  @Override
  public int size() {
    return objects.length;
  }

  @Override
  public boolean contains(Object element) {
    return indexOf(element) >= 0;
  }

  @Override
  public int indexOf(Object element) {
    int wanted = element instanceof Integer object ? object : Scene.NONE;
    for (int index = 0; index < objects.length; index++) {
      if (objects[index] == wanted) {
        return index;
      }
    }
    return -1;
  }
}
