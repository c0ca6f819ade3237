package org.dawnsmith.ui.map.internal.outline;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import org.eclipse.jdt.annotation.NonNullByDefault;

/** One list after another, with no copy of either. */
@NonNullByDefault({})
final class JoinedList<T> extends AbstractList<T> implements RandomAccess {
  private final List<T> head;
  private final List<T> tail;

  JoinedList(List<T> head, List<T> tail) {
    this.head = head;
    this.tail = tail;
  }

  @Override
  public T get(int index) {
    return index < head.size() ? head.get(index) : tail.get(index - head.size());
  }

  @Override
  public int size() {
    return head.size() + tail.size();
  }

  @Override
  public boolean contains(Object element) {
    return indexOf(element) >= 0;
  }

  @Override
  public int indexOf(Object element) {
    int inTail = tail.indexOf(element);
    int inHead = head.indexOf(element);
    return inHead >= 0 || inTail < 0 ? inHead : head.size() + inTail;
  }
}
