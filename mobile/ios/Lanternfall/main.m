// Shows the game and tells it what the system does.

#import <UIKit/UIKit.h>
#import <Mobile/Mobile.h>

// RootController keeps the game clear of the notch and the system's gestures.
@interface RootController : UIViewController
@property(nonatomic, strong) MobileEbitenViewController *game;
@end

@implementation RootController

- (void)viewDidLoad {
  [super viewDidLoad];
  self.view.backgroundColor = UIColor.blackColor;
  self.game = [[MobileEbitenViewController alloc] initWithNibName:nil bundle:nil];
  [self addChildViewController:self.game];
  UIView *view = self.game.view;
  view.multipleTouchEnabled = YES;
  view.translatesAutoresizingMaskIntoConstraints = NO;
  [self.view addSubview:view];
  [NSLayoutConstraint activateConstraints:@[
    [view.leadingAnchor constraintEqualToAnchor:self.view.safeAreaLayoutGuide.leadingAnchor],
    [view.trailingAnchor constraintEqualToAnchor:self.view.safeAreaLayoutGuide.trailingAnchor],
    [view.topAnchor constraintEqualToAnchor:self.view.topAnchor],
    [view.bottomAnchor constraintEqualToAnchor:self.view.bottomAnchor],
  ]];
  [self.game didMoveToParentViewController:self];
}

- (BOOL)prefersStatusBarHidden {
  return YES;
}

- (UIRectEdge)preferredScreenEdgesDeferringSystemGestures {
  return UIRectEdgeAll;
}

@end

@interface SceneDelegate : UIResponder <UIWindowSceneDelegate>
@property(nonatomic, strong) UIWindow *window;
@property(nonatomic, strong) RootController *root;
@end

@implementation SceneDelegate

- (void)scene:(UIScene *)scene
    willConnectToSession:(UISceneSession *)session
                 options:(UISceneConnectionOptions *)options {
  // Documents shows in the Files app, so players can add levels.
  NSString *folder = NSSearchPathForDirectoriesInDomains(NSDocumentDirectory, NSUserDomainMask, YES).firstObject;
  NSError *error = nil;
  if (!MobileStart(folder, &error)) {
    [NSException raise:NSInternalInconsistencyException format:@"Lanternfall could not start: %@", error];
  }
  self.root = [[RootController alloc] init];
  self.window = [[UIWindow alloc] initWithWindowScene:(UIWindowScene *)scene];
  self.window.rootViewController = self.root;
  [self.window makeKeyAndVisible];
  UIApplication.sharedApplication.idleTimerDisabled = YES;
}

- (void)sceneWillResignActive:(UIScene *)scene {
  MobileSuspend();
  [self.root.game suspendGame];
}

- (void)sceneDidBecomeActive:(UIScene *)scene {
  [self.root.game resumeGame];
  MobileResume();
}

@end

@interface AppDelegate : UIResponder <UIApplicationDelegate>
@end

@implementation AppDelegate
@end

int main(int argc, char *argv[]) {
  @autoreleasepool {
    return UIApplicationMain(argc, argv, nil, NSStringFromClass(AppDelegate.class));
  }
}
