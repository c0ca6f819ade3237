package org.dawnsmith.live.questions;

import java.util.BitSet;
import java.util.Optional;
import org.dawnsmith.live.ObjectId;

/**
 * What the editor wants to know beyond what the game always tells. Any thread may change it; the
 * connection follows at its next poll, and asks again after it has lost the game and found it.
 */
public final class Questions {
  /** The open request of one kind. A new one cancels it, and its answer is then ignored. */
  public static final class Slot<Q, A> {
    private volatile Optional<GameRequest<Q, A>> open = Optional.empty();

    /** For the editor: opens a request in place of the last. */
    public GameRequest<Q, A> ask(Q target) {
      var request = new GameRequest<Q, A>(target);
      open = Optional.of(request);
      return request;
    }

    /** For the editor: closes the request. */
    public void cancel() {
      open = Optional.empty();
    }

    /** For the connection: what to answer. Each asking makes a new instance. */
    public Optional<GameRequest<Q, A>> open() {
      return open;
    }
  }

  private final Slot<ObjectId, ObjectDetails> object = new Slot<>();
  private final Slot<Screens.Address, WidgetTree> tree = new Slot<>();
  private final Slot<WidgetDetails.Address, WidgetDetails> widget = new Slot<>();
  private volatile Optional<BitSet> posedSlots = Optional.empty();
  private volatile boolean wantsScreens;
  private volatile boolean refreshesWidget;

  /** Answered once. */
  public Slot<ObjectId, ObjectDetails> object() {
    return object;
  }

  /** Answered again whenever the tree changes. */
  public Slot<Screens.Address, WidgetTree> tree() {
    return tree;
  }

  /** Answered once, unless it {@link #refreshesWidget}. */
  public Slot<WidgetDetails.Address, WidgetDetails> widget() {
    return widget;
  }

  /** The slots of the objects whose bones are wanted, besides the player's; empty if none are. */
  public Optional<BitSet> posedSlots() {
    return posedSlots;
  }

  /** For the editor, which never changes the set afterwards. */
  public void setPosedSlots(Optional<BitSet> slots) {
    posedSlots = slots;
  }

  /** Whether the list of open screens is wanted. */
  public boolean wantsScreens() {
    return wantsScreens;
  }

  /** For the editor, while it shows the screens. */
  public void setWantsScreens(boolean wanted) {
    wantsScreens = wanted;
  }

  /** Whether the {@link #widget} is to be answered again, about twice a second. */
  public boolean refreshesWidget() {
    return refreshesWidget;
  }

  /** For the editor. */
  public void setRefreshesWidget(boolean automatically) {
    refreshesWidget = automatically;
  }
}
