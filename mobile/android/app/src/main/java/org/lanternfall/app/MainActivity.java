package org.lanternfall.app;

import android.app.Activity;
import android.os.Bundle;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.View;
import android.view.WindowManager;

import org.lanternfall.ebitenmobileview.Ebitenmobileview;
import org.lanternfall.mobile.EbitenView;
import org.lanternfall.mobile.Mobile;

/** Shows the game and tells it what the system does. */
public class MainActivity extends Activity {
    private EbitenView view;

    @Override
    protected void onCreate(Bundle savedState) {
        super.onCreate(savedState);
        getWindow().addFlags(WindowManager.LayoutParams.FLAG_KEEP_SCREEN_ON);
        view = new EbitenView(this); // first, because it gives Go the Android context
        try {
            Mobile.start(getFilesDir().getAbsolutePath());
        } catch (Exception e) {
            throw new IllegalStateException("Lanternfall could not start", e);
        }
        setContentView(view);
    }

    @Override
    protected void onPause() {
        super.onPause();
        Mobile.suspend();
        view.suspendGame();
    }

    @Override
    protected void onResume() {
        super.onResume();
        view.resumeGame();
        Mobile.resume();
    }

    @Override
    @SuppressWarnings("deprecation") // its replacement needs Android 11
    public void onWindowFocusChanged(boolean focused) {
        super.onWindowFocusChanged(focused);
        if (focused) {
            view.setSystemUiVisibility(View.SYSTEM_UI_FLAG_IMMERSIVE_STICKY
                    | View.SYSTEM_UI_FLAG_FULLSCREEN | View.SYSTEM_UI_FLAG_HIDE_NAVIGATION);
            Mobile.resume();
        } else {
            Mobile.suspend(); // the notification shade is down
        }
    }

    // The view takes every key, so Back and the volume are taken out before it.
    @Override
    public boolean dispatchKeyEvent(KeyEvent event) {
        switch (event.getKeyCode()) {
            case KeyEvent.KEYCODE_BACK:
                if (event.getAction() == KeyEvent.ACTION_UP && !event.isCanceled() && !Mobile.back()) {
                    moveTaskToBack(true);
                }
                return true;
            case KeyEvent.KEYCODE_VOLUME_UP:
            case KeyEvent.KEYCODE_VOLUME_DOWN:
            case KeyEvent.KEYCODE_VOLUME_MUTE:
                return false;
            default:
                return super.dispatchKeyEvent(event);
        }
    }

    // Ebitengine ignores a cancelled gesture, which would leave the stick held.
    @Override
    public boolean dispatchTouchEvent(MotionEvent event) {
        boolean handled = super.dispatchTouchEvent(event);
        if (event.getActionMasked() == MotionEvent.ACTION_CANCEL) {
            for (int i = 0; i < event.getPointerCount(); i++) {
                Ebitenmobileview.updateTouchesOnAndroid(MotionEvent.ACTION_UP, event.getPointerId(i), 0, 0);
            }
        }
        return handled;
    }
}
